// Reads a told proof as a player does: the English sentences, the board, and the marks drawn on it.
// It shares no code with the teller, and a sentence that it cannot read is a fault.
import { neighbours } from "../solver/boards";

const same = (one, other) => `${one.toSorted()}` === `${other.toSorted()}`;
const inBoth = (cells, others) => cells.filter((cell) => others.includes(cell));
const apart = (cells, others) => cells.filter((cell) => !others.includes(cell));
const placeOf = (cell) => cell.split(",").map(Number);

const BOUND = "(exactly|at least|at most)";
const NEEDS = "needs (\\d+)( more)? mines?";
const OTHERS = "(?: and has only (\\d+) other cells?)?";
const HOLDS = `striped cells? holds? ${BOUND} (\\d+) mines?`;
const ONLY = "there (?:is none|(?:is|are) only (\\d+))";

const rangeOf = (bound, count) => ({
  least: bound === "at most" ? 0 : +count,
  most: bound === "at least" ? Infinity : +count,
});
const implies = (known, said) => known.least >= said.least && known.most <= said.most;

/** `isProvedMine` tells which flags may be trusted. */
class Reader {
  groups = new Map();

  constructor({ mines, board }, isProvedMine) {
    this.board = board;
    this.cells = board.flatMap((row, r) => [...row].map((_, c) => `${r},${c}`));
    this.counter = mines - this.cells.filter((cell) => "FX".includes(this.at(cell))).length;
    this.total = mines;
    const isFound = (cell) =>
      this.at(cell) === "X" || (this.at(cell) === "F" && isProvedMine(...placeOf(cell)));
    this.known = new Map(this.cells.filter(isFound).map((cell) => [cell, true]));
  }

  at(cell) {
    const [row, column] = placeOf(cell);
    return this.board[row][column];
  }

  isInDoubt = (cell) => !/\d/.test(this.at(cell)) && !this.known.has(cell);

  get left() {
    return this.total - [...this.known.values()].filter(Boolean).length;
  }

  number(cell) {
    const around = neighbours(this.board, ...placeOf(cell)).map(String);
    const value = Number(this.at(cell));
    return {
      value,
      covered: around.filter((each) => !/\d/.test(this.at(each))).length,
      cells: around.filter(this.isInDoubt),
      needs: value - around.filter((each) => this.known.get(each)).length,
    };
  }

  /** The faults of one step. */
  read(sentences, notes) {
    const last = new Map(notes.map((note) => [`${note.row},${note.column}`, note.kind]));
    const ofKind = (...kinds) => [...last.keys()].filter((cell) => kinds.includes(last.get(cell)));
    const where = (test) => [...new Set(notes.filter(test).map((n) => `${n.row},${n.column}`))];
    const numbers = ofKind("because", "beside");
    this.step = {
      numbers,
      a: numbers.length > 0 && this.number(ofKind("because")[0]),
      b: ofKind("beside").map((cell) => this.number(cell))[0],
      striped: where((note) => note.isStriped),
      dotted: where((note) => note.label === "•"),
      lettered: (letter) => where((note) => note.label === letter),
      drawnMines: ofKind("mine", "if-mine"),
      drawnSafe: ofKind("safe"),
      violet: ofKind("if-mine", "if-safe"),
      mines: [],
      safe: [],
    };
    const text = sentences.join(" ");
    const faults = [];
    for (const sentence of text.split(/(?<=\.) /)) {
      const [pattern, holds] = RULES.find(([each]) => each.test(sentence)) ?? [];
      if (!pattern) return [`unread: ${sentence}`];
      if (!holds(this.step, this, ...pattern.exec(sentence).slice(1))) {
        return [`false: ${sentence}`];
      }
    }
    if (numbers.length > 2 && !this.cases) faults.push(`too many numbers: ${text}`);
    for (const cell of this.step.mines) this.known.set(cell, true);
    for (const cell of this.step.safe) this.known.set(cell, false);
    const kinds = this.step.isWay ? ["mine"] : ["mine", "if-mine"];
    const drawn = [ofKind(...kinds), ofKind("safe", "if-safe")];
    const isBorneOut = drawn.every((cells, isSafe) =>
      cells.every((cell) => this.known.get(cell) === !isSafe),
    );
    const isDrawn = [...this.step.mines, ...this.step.safe].every((c) => drawn.flat().includes(c));
    if (!isBorneOut || !isDrawn) faults.push(`drawn otherwise: ${text}`);
    if (this.before && drawn.flat().some((c) => !this.before.has(c) && !/if-/.test(last.get(c)))) {
      faults.push(`a supposition is drawn as a fact: ${text}`);
    }
    if (this.step.isLastOfCases) this.cases = undefined;
    return faults;
  }

  /** What a sentence has shown of some cells: a later one may carry it on, or name it. */
  hold(step, cells, range) {
    this.held = { cells, ...range };
    if (range.most === 0) step.maySafe = cells;
    if (range.least === cells.length) step.mayMines = cells;
    return true;
  }
}

const needsIs = ({ needs, value }, count, more) => needs === +count && !!more === (needs !== value);

/** Of a set that holds `whole`, what lies in `shared` of its cells. */
const shareOf = (whole, cells, shared) => ({
  least: Math.max(0, whole.least - apart(cells, shared).length),
  most: whole.most,
});
const exactly = (count) => ({ least: count, most: count });

function restOf(step) {
  const { whole, cells, shared, range } = step.kept;
  const least = Math.max(0, whole.least - range.most);
  return { cells: apart(cells, shared), least, most: whole.most - range.least };
}

const inDoubtBeside = (step, reader) =>
  apart(reader.cells.filter(reader.isInDoubt), step.grouped ?? []);

const RULES = Object.entries({
  "{a} touches only (one|\\d) covered cells?, so (?:that is its mine|they are all mines)": (
    step,
    _,
    count,
  ) => {
    step.mines = step.a.cells;
    return [step.a.covered, step.a.value].every((each) => each === (+count || 1));
  },
  "{a} needs (one|\\d) more mines?, and has only \\1 cells? left for (?:it|them)": (
    step,
    _,
    count,
  ) => {
    step.mines = step.a.cells;
    return [step.a.needs, step.a.cells.length].every((each) => each === (+count || 1));
  },
  "{a} (?:touches (no) mine|already touches its (?:mine|(\\d) mines)), so the ticked cells? (?:is|are) safe":
    (step, _, no, count) => {
      step.safe = step.a.cells;
      return step.a.needs === 0 && step.a.value === (no ? 0 : +(count ?? 1));
    },
  "Beside the mines already found, (?:{a} needs (\\d) more)?(?: and )?(?:{b} needs (\\d) more)?": (
    { a, b },
    _,
    ofA,
    ofB,
  ) => a.needs === +(ofA ?? a.value) && b.needs === +(ofB ?? b.value),
  "{a} has (\\d) mines? in the striped cells": ({ a, striped }, _, count) =>
    a.needs === +count && same(a.cells, striped),
  "{b} touches those too, and needs no more": (step) => {
    step.maySafe = apart(step.b.cells, step.striped);
    return step.b.needs === step.a.needs && apart(step.striped, step.b.cells).length === 0;
  },
  "{b} allows only (\\d) mines? in the striped cells, but {a} needs (\\d)": (
    { a, b, striped },
    _,
    room,
    count,
  ) => b.needs === +room && a.needs === +count && same(inBoth(a.cells, b.cells), striped),
  "So its (one )?other cells? (?:is a mine|are all mines)": (step, _, one) => {
    step.mines = apart(step.a.cells, step.striped);
    return step.mines.length === step.a.needs - step.b.needs && !!one === (step.mines.length === 1);
  },
  "The striped cells then hold the mines? of {b}": (step) =>
    (step.maySafe = apart(step.b.cells, step.striped)),
  "So the ticked cells? (?:is|are) safe": (step) => (step.safe = step.maySafe ?? []).length > 0,
  "(?:The mine|Mines) must lie as shown": (step) => (step.mines = step.mayMines ?? []).length > 0,

  [`{a} ${NEEDS}${OTHERS}, so the ${HOLDS}`]: (step, reader, count, more, others, bound, mines) => {
    const { a, striped } = step;
    const said = rangeOf(bound, mines);
    return (
      needsIs(a, count, more) &&
      apart(striped, a.cells).length === 0 &&
      (!others || +others === a.cells.length - striped.length) &&
      implies(shareOf(exactly(a.needs), a.cells, striped), said) &&
      reader.hold(step, striped, said)
    );
  },
  [`The ${HOLDS}`]: ({ striped }, { held }, bound, mines) =>
    same(held.cells, striped) && implies(held, rangeOf(bound, mines)),
  [`(?:Only (\\d) striped cells? (?:is|are) away from {a}, so it|So {a}) gets ${BOUND} (\\d) from (?:there|the rest)`]:
    (step, { held }, away, bound, mines) => {
      const { a, striped } = step;
      const shared = inBoth(striped, a.cells);
      const range = rangeOf(bound, mines);
      step.kept = { whole: exactly(a.needs), cells: a.cells, shared, range };
      return (
        (!away || +away === striped.length - shared.length) &&
        implies(shareOf(held, striped, shared), range)
      );
    },
  [`It ${NEEDS}`]: ({ a }, _, count, more) => needsIs(a, count, more),
  [`{a} ${NEEDS}${OTHERS}, so it takes ${BOUND} (\\d) of them`]: (
    step,
    { held },
    count,
    more,
    others,
    bound,
    mines,
  ) => {
    const { a, striped } = step;
    const shared = inBoth(striped, a.cells);
    const range = rangeOf(bound, mines);
    step.kept = { whole: held, cells: striped, shared, range };
    return (
      needsIs(a, count, more) &&
      (!others || +others === a.cells.length - shared.length) &&
      implies(shareOf(exactly(a.needs), a.cells, shared), range)
    );
  },
  [`That leaves (?:none|${BOUND} (\\d)) for the dotted cells?`]: (
    step,
    reader,
    bound,
    mines = 0,
  ) => {
    const rest = restOf(step);
    const said = rangeOf(bound, mines);
    return (
      same(rest.cells, step.dotted) && implies(rest, said) && reader.hold(step, rest.cells, said)
    );
  },
  [`That leaves at least (\\d) for the other cells, but ${ONLY}`]: (
    step,
    reader,
    mines,
    cells = 0,
  ) => {
    const rest = restOf(step);
    return (reader.hasClashed =
      rest.least >= +mines && rest.cells.length === +cells && +mines > +cells);
  },

  "Suppose that the violet cell is (a mine|safe)": (step, reader, what) => {
    reader.before = new Map(reader.known);
    reader.supposed = [step.violet[0], what];
    reader.hasClashed = false;
    step[what === "safe" ? "safe" : "mines"] = step.violet;
    return step.violet.length === 1 && reader.isInDoubt(step.violet[0]);
  },
  "{a} would touch (\\d) mines?, which is too many": ({ a }, reader, count) =>
    (reader.hasClashed = a.needs < 0 && a.value - a.needs === +count),
  [`{a} ${NEEDS}, but has (?:no cell|only (\\d) cells?) left`]: (
    { a },
    reader,
    count,
    more,
    cells = 0,
  ) =>
    (reader.hasClashed = needsIs(a, count, more) && a.cells.length === +cells && +count > +cells),
  "That cannot be": (_, reader) => {
    reader.known = reader.before;
    reader.before = undefined;
    return reader.hasClashed;
  },
  "So the dotted cell is (a mine|safe) after all": (step, { supposed }, what) => {
    step[what === "safe" ? "safe" : "mines"] = step.dotted;
    return same(step.dotted, [supposed[0]]) && what !== supposed[1];
  },

  "First the easy part: (\\d+) mines?, as shown, beside numbers that touch only as many covered cells as mines":
    (step, reader, count) => {
      const numbers = reader.cells
        .filter((cell) => /\d/.test(reader.at(cell)))
        .map((cell) => reader.number(cell));
      const full = numbers.filter(({ value, covered }) => value === covered);
      step.mines = [...new Set(full.flatMap(({ cells }) => cells))];
      return step.mines.length === +count;
    },
  "The mine count stands at (-?\\d+)": (step, { counter }, count) =>
    (step.sum = +count) === counter,
  "Take off the (\\d+) mines? shown": (step, reader, count) => {
    step.sum -= +count;
    return step.drawnMines.filter((cell) => reader.at(cell) !== "F").length === +count;
  },
  "Put back (\\d+) for the dotted flags?, which (?:is|are) not proved": (step, reader, count) => {
    step.sum += +count;
    const doubted = reader.cells.filter(
      (cell) => reader.at(cell) === "F" && !reader.known.get(cell),
    );
    return doubted.length === +count && same(doubted, step.dotted);
  },
  "(?:Every mine has been found|Only (\\d+) mines? (?:is|are) left)": (step, reader, count = 0) => {
    reader.groups.clear();
    return +count === reader.left && +count === (step.sum ?? reader.counter);
  },
  "That is group (\\w+)": (step, reader, letter) => {
    const taken = [...reader.groups.values()].flatMap(({ cells }) => cells);
    const { held } = reader;
    reader.groups.set(letter, held);
    return same(step.lettered(letter), held.cells) && inBoth(held.cells, taken).length === 0;
  },
  [`Groups? (.+?) holds? ${BOUND} (?:(.+) = )?(\\d+) mines?`]: (
    step,
    { groups },
    names,
    bound,
    sum,
    total,
  ) => {
    const letters = names.split(/, | and /);
    const terms = (sum ?? total).split(" + ").map(Number);
    step.grouped = letters.flatMap(step.lettered);
    step.range = rangeOf(bound, total);
    return (
      terms.length === letters.length &&
      terms.reduce((one, other) => one + other) === +total &&
      letters.every(
        (letter, nth) =>
          same(step.lettered(letter), groups.get(letter).cells) &&
          implies(groups.get(letter), rangeOf(bound, terms[nth])),
      )
    );
  },
  "With (\\d+) mines? left, no other cell can have one": (step, reader, count) => {
    step.maySafe = inDoubtBeside(step, reader);
    return +count === reader.left && +count === (step.range?.least ?? 0);
  },
  "That is more than the (\\d+) mines? left": (step, reader, count) =>
    (reader.hasClashed = +count === reader.left && step.range.least > +count),
  [`Of the (\\d+) mines? left, (\\d+) must lie in the other cells, (and|but) ${ONLY}`]: (
    step,
    reader,
    count,
    rest,
    word,
    cells = 0,
  ) => {
    const others = inDoubtBeside(step, reader);
    if (word === "and") step.mayMines = others;
    else reader.hasClashed = true;
    return (
      +count === reader.left &&
      +rest === count - (step.range?.most ?? 0) &&
      +cells === others.length &&
      (word === "and" ? +rest === +cells : +rest > +cells)
    );
  },

  "This step is hard: it takes (\\d+) numbers?( and the mine count)? at once": (
    step,
    reader,
    count,
    usesTotal,
  ) => {
    const numbers = step.numbers.map((cell) => reader.number(cell));
    reader.cases = { numbers, usesTotal, ways: [] };
    return numbers.length === +count;
  },
  "They can be met in (\\d+) ways?": (_, reader, count) =>
    (reader.cases.all = waysToMeet(reader)).length === +count,
  "There are too many ways to meet them to show them all": (_, reader) =>
    (reader.cases.all = waysToMeet(reader)).length > 24,
  "Way (\\d+): the mines could lie on the violet cells": (step, { cases }, nth) => {
    step.isWay = true;
    const way = cases.all.findIndex((mines) => same(mines, step.violet));
    return way >= 0 && !cases.ways.includes(way) && cases.ways.push(way) === +nth;
  },
  "The ways all agree here": (step, reader) => {
    const { numbers, all, usesTotal } = reader.cases;
    const cells = numbers.flatMap((number) => number.cells);
    const outside = apart(reader.cells.filter(reader.isInDoubt), cells);
    const areOutside = (count) =>
      usesTotal && all.every((way) => reader.left - way.length === count);
    const mines = cells.filter((cell) => all.every((way) => way.includes(cell)));
    const safe = cells.filter((cell) => all.every((way) => !way.includes(cell)));
    step.mayMines = inBoth(
      [...mines, ...(areOutside(outside.length) ? outside : [])],
      step.drawnMines,
    );
    step.maySafe = inBoth([...safe, ...(areOutside(0) ? outside : [])], step.drawnSafe);
    step.isLastOfCases = true;
    return true;
  },
}).map(([sentence, holds]) => [
  new RegExp(`^${sentence.replace(/\{([ab])\}/g, "\\{$1\\}")}\\.$`),
  holds,
]);

function waysToMeet(reader) {
  const { numbers, usesTotal } = reader.cases;
  const cells = [...new Set(numbers.flatMap((number) => number.cells))];
  const outside = reader.cells.filter(reader.isInDoubt).length - cells.length;
  let ways = [[]];
  cells.forEach((cell, nth) => {
    const fits = (way) =>
      numbers.every(({ cells: own, needs }) => {
        const laid = inBoth(own, way).length;
        return laid <= needs && laid + inBoth(own, cells.slice(nth + 1)).length >= needs;
      });
    ways = ways.flatMap((way) => [way, [...way, cell]]).filter(fits);
  });
  const { left } = reader;
  return ways.filter(({ length }) => !usesTotal || (length <= left && length + outside >= left));
}

/** Each step is `{ sentences, notes }`. The last must have shown what the goal is. */
export function faultsInTelling(visible, isProvedMine, steps, goal, isMine) {
  const reader = new Reader(visible, isProvedMine);
  for (const { sentences, notes } of steps) {
    const faults = reader.read(sentences, notes);
    if (faults.length > 0) return faults;
  }
  const isReached = !reader.before && reader.known.get(`${goal}`) === isMine;
  return isReached ? [] : ["the goal is not reached"];
}
