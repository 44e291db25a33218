// Reads a told proof as a player does: the English sentences, the board, and the marks drawn on it.
// It shares no code with the teller, and a sentence that it cannot read is a fault.
import { neighbours } from "../../solver/boards";
import { COUNTS_AND_CASES } from "./counts-and-cases";
import { DEDUCTIONS } from "./deductions";
import { placeOf } from "./terms";

const RULES = Object.entries({ ...DEDUCTIONS, ...COUNTS_AND_CASES }).map(([sentence, holds]) => [
  new RegExp(`^${sentence.replace(/\{([ab])\}/g, "\\{$1\\}")}\\.$`),
  holds,
]);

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
