// A slow, plain solver that shares no code with the real one, to check boards called no-guess.
// It learns a number only by opening a cell that it has proved safe.

interface Rule {
  cells: number[];
  mines: number;
}

/**
 * Whether logic opens every safe cell of `layout` from `start`: one or two numbers at a time, or by
 * default all of them with the mine total.
 */
export function logicFinishes(
  layout: readonly string[],
  start: { row: number; column: number },
  numbers = Infinity,
): boolean {
  const width = layout[0].length;
  const truth = [...layout.join("")].map((symbol) => Number(symbol === "*"));
  const around = truth.map((_, cell) =>
    [-1, 0, 1]
      .flatMap((rows) => [-1, 0, 1].map((columns) => [rows, columns]))
      .map(([rows, columns]) => [Math.floor(cell / width) + rows, (cell % width) + columns])
      .filter(([row, column]) => layout[row]?.[column] !== undefined)
      .map(([row, column]) => row * width + column),
  );
  const unknown = new Set(truth.keys());
  const ruleOver = (all: number[]): Rule => {
    const cells = all.filter((cell) => unknown.has(cell));
    return { cells, mines: cells.reduce((sum, cell) => sum + truth[cell], 0) };
  };

  let open: number[] = [];
  let proved: Rule[] = [{ cells: [start.row * width + start.column], mines: 0 }];
  if (truth[proved[0].cells[0]]) return false;
  while (proved.length > 0) {
    for (const { cells, mines } of proved) {
      for (const cell of cells) {
        if (truth[cell] !== Math.sign(mines)) throw new Error(`Cell ${cell} was wrongly proved.`);
        if (unknown.delete(cell) && mines === 0) open.push(cell);
      }
    }
    open = open.filter((cell) => around[cell].some((next) => unknown.has(next)));
    const rules = open.map((cell) => ruleOver(around[cell]));
    proved = rules.filter(isDecisive);
    if (proved.length === 0 && numbers > 1) proved = byPairs(rules);
    if (proved.length === 0 && numbers > 2) proved = bySearch(rules, ruleOver([...unknown]));
  }
  return [...unknown].every((cell) => truth[cell]);
}

const isDecisive = ({ cells, mines }: Rule) =>
  cells.length > 0 && (mines === 0 || mines === cells.length);

function rulesByCell(rules: Rule[]): Map<number, Rule[]> {
  const byCell = new Map<number, Rule[]>();
  for (const rule of rules) {
    for (const cell of rule.cells) byCell.set(cell, [...(byCell.get(cell) ?? []), rule]);
  }
  return byCell;
}

function byPairs(rules: Rule[]): Rule[] {
  const byCell = rulesByCell(rules);
  const without = (one: Rule, other: Rule) => one.cells.filter((c) => !other.cells.includes(c));
  return rules.flatMap((one) =>
    [...new Set(one.cells.flatMap((cell) => byCell.get(cell)))]
      .filter((other) => one.mines - other.mines === without(one, other).length)
      .flatMap((other) => [
        { cells: without(one, other), mines: one.mines - other.mines },
        { cells: without(other, one), mines: 0 },
      ])
      .filter(isDecisive),
  );
}

/** Tries every way to fill each connected region, then keeps those that the total allows. */
function bySearch(rules: Rule[], total: Rule): Rule[] {
  const byCell = rulesByCell(rules);
  const regions: Map<number, Set<number>[]>[] = [];
  const seen = new Set<number>();
  const orders: number[][] = [];
  for (const first of byCell.keys()) {
    if (seen.has(first)) continue;
    const region = new Set([first]);
    for (const cell of region) {
      seen.add(cell);
      for (const rule of byCell.get(cell)) for (const next of rule.cells) region.add(next);
    }
    orders.push([...region]);
    regions.push(valuesByMines([...region], byCell));
  }

  const inner = total.cells.filter((cell) => !byCell.has(cell));
  const leftFor = (counted: typeof regions) =>
    counted
      .reduce(
        (lefts, region) => [...new Set(lefts.flatMap((n) => [...region.keys()].map((k) => n - k)))],
        [total.mines],
      )
      .filter((left) => left >= 0);
  const proved = regions.flatMap((region, index) => {
    const lefts = leftFor(regions.filter((other) => other !== region));
    const fitting = [...region].filter(([k]) => lefts.some((n) => n >= k && n - k <= inner.length));
    return orders[index].flatMap((cell, at) => {
      const values = new Set(fitting.flatMap(([, sets]) => [...sets[at]]));
      return values.size === 1 ? [{ cells: [cell], mines: [...values][0] }] : [];
    });
  });
  const innerMines = leftFor(regions).filter((left) => left <= inner.length);
  if (innerMines.length === 1) proved.push({ cells: inner, mines: innerMines[0] });
  return proved.filter(isDecisive);
}

/** For each count of mines that a region can hold, the values that each of its cells can take. */
function valuesByMines(cells: number[], byCell: Map<number, Rule[]>) {
  const found = new Map<number, Set<number>[]>();
  const chosen = new Map<number, number>();
  const canHold = (rule: Rule) =>
    rule.cells.filter((cell) => chosen.get(cell) === 1).length <= rule.mines &&
    rule.cells.filter((cell) => chosen.get(cell) !== 0).length >= rule.mines;
  const extend = (index: number, mines: number) => {
    if (index === cells.length) {
      if (!found.has(mines))
        found.set(
          mines,
          cells.map(() => new Set()),
        );
      cells.forEach((cell, at) => found.get(mines)[at].add(chosen.get(cell)));
      return;
    }
    for (const value of [0, 1]) {
      chosen.set(cells[index], value);
      if (byCell.get(cells[index]).every(canHold)) extend(index + 1, mines + value);
    }
    chosen.delete(cells[index]);
  };
  extend(0, 0);
  return found;
}
