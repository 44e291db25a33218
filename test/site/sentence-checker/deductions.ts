// What each sentence of a direct argument claims, by its pattern.
import {
  same,
  inBoth,
  apart,
  BOUND,
  NEEDS,
  OTHERS,
  HOLDS,
  ONLY,
  rangeOf,
  implies,
  needsIs,
  shareOf,
  exactly,
  restOf,
} from "./terms";

export const DEDUCTIONS = {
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
};
