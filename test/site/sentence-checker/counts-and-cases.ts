// What each sentence of a supposition, a count or a list of cases claims, by its pattern.
import {
  same,
  inBoth,
  apart,
  BOUND,
  NEEDS,
  ONLY,
  rangeOf,
  implies,
  needsIs,
  inDoubtBeside,
} from "./terms";

export const COUNTS_AND_CASES = {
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
  "That is set (\\w+)": (step, reader, letter) => {
    const taken = [...reader.groups.values()].flatMap(({ cells }) => cells);
    const { held } = reader;
    reader.groups.set(letter, held);
    return same(step.lettered(letter), held.cells) && inBoth(held.cells, taken).length === 0;
  },
  [`Sets? (.+?) holds? ${BOUND} (?:(.+) = )?(\\d+) mines?`]: (
    step,
    { groups },
    names,
    bound,
    sum,
    total,
  ) => {
    const letters = names.split(/,? and |, /);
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
  "Not every way to meet them can be shown": (_, reader) =>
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
};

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
