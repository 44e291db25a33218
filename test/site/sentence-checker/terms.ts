// Cells are "row,column", and what is known of some cells is the least and most mines in them.
export const same = (one, other) => `${one.toSorted()}` === `${other.toSorted()}`;
export const inBoth = (cells, others) => cells.filter((cell) => others.includes(cell));
export const apart = (cells, others) => cells.filter((cell) => !others.includes(cell));
export const placeOf = (cell) => cell.split(",").map(Number);

export const BOUND = "(exactly|at least|at most)";
export const NEEDS = "needs (\\d+)( more)? mines?";
export const OTHERS = "(?: and has only (\\d+) other cells?)?";
export const HOLDS = `striped cells? holds? ${BOUND} (\\d+) mines?`;
export const ONLY = "there (?:is none|(?:is|are) only (\\d+))";

export const rangeOf = (bound, count) => ({
  least: bound === "at most" ? 0 : +count,
  most: bound === "at least" ? Infinity : +count,
});
export const implies = (known, said) => known.least >= said.least && known.most <= said.most;

export const needsIs = ({ needs, value }, count, more) =>
  needs === +count && !!more === (needs !== value);

/** Of a set that holds `whole`, what lies in `shared` of its cells. */
export const shareOf = (whole, cells, shared) => ({
  least: Math.max(0, whole.least - apart(cells, shared).length),
  most: whole.most,
});
export const exactly = (count) => ({ least: count, most: count });

export function restOf(step) {
  const { whole, cells, shared, range } = step.kept;
  const least = Math.max(0, whole.least - range.most);
  return { cells: apart(cells, shared), least, most: whole.most - range.least };
}

export const inDoubtBeside = (step, reader) =>
  apart(reader.cells.filter(reader.isInDoubt), step.grouped ?? []);
