import { describe, expect, test } from "vitest";
import { positionOf } from "../../core/analysis/visible";
import { Budget } from "../../core/solver/budget";
import { Scene } from "../../core/solver/guess/fitted/cell-features";
import { endsOf } from "../../core/solver/guess/fitted/ends";
import { rankByEvaluation } from "../../core/solver/guess/fitted/evaluation";
import { emptySums, withFeatures } from "../../core/solver/guess/fitted/network";
import { INPUTS } from "../../core/solver/guess/fitted/weights";
import { regionsOf } from "../../core/solver/guess/regions";
import { islandsOf, search } from "../../core/solver/guess/search";
import { tossRisks } from "../../core/solver/guess/toss-risks";
import { WhatIf } from "../../core/solver/guess/what-if";
import { UNDECIDED } from "../../core/solver/position";
import { solve } from "../../core/solver/solve";
import { numberAt, placesIn, seeded, smallPosition } from "./boards";
import { everyLayout } from "./brute-force";
import { perfectPlay } from "./perfect-play";

const PERFECT = { layouts: 1000, width: Infinity, steps: Infinity };

function solved(visible, budget = new Budget(Infinity)) {
  const position = positionOf(visible);
  const odds = solve(position, new Budget(Infinity));
  const cells = position.cellsIn(UNDECIDED);
  const whatIf = new WhatIf(position, odds, budget);
  const { grid } = position;
  const names = (some) => some.map((cell) => grid.placeOf(cell).join()).toSorted();
  return { visible, position, odds, cells, whatIf, grid, names };
}

/** Small positions that need a guess, with what perfect play wins after each cell. */
function* dilemmas(seed, count) {
  const below = seeded(seed);
  for (let found = 0; found < count;) {
    const each = solved(smallPosition(below));
    if (each.position.unopened > 0 || each.cells.length < 4 || each.cells.length > 10) continue;
    found++;
    const layouts = everyLayout(each.visible);
    const wins = perfectPlay(layouts);
    const chanceAfter = (cell) => wins[each.grid.cells.indexOf(cell)] / layouts.length;
    yield { ...each, chanceAfter };
  }
}

/** Whether every cell that is safe in both shows the same number. */
const lookAlike = (one, other) =>
  placesIn(one).every(
    ([row, column]) =>
      one[row][column] === "*" ||
      other[row][column] === "*" ||
      numberAt(one, row, column) === numberAt(other, row, column),
  );

const searchOf = ({ position, cells }, firstCells, effort) =>
  search(position, { cells, mines: position.minesLeft }, firstCells, effort, new Budget(Infinity));

describe("the endgame search", () => {
  test("gives each cell the chance of perfect play, and no more than that when it is narrow", () => {
    let compared = 0;
    for (const dilemma of dilemmas(2, 200)) {
      for (const cell of dilemma.cells) {
        const found = searchOf(dilemma, [cell], PERFECT);
        if (!found) continue;
        compared++;
        expect(found.chance, `${dilemma.visible.board}`).toBeCloseTo(dilemma.chanceAfter(cell), 9);
        const narrow = searchOf(dilemma, [cell], { ...PERFECT, width: 1 });
        expect(narrow.chance).toBeLessThanOrEqual(found.chance);
      }
    }
    expect(compared).toBeGreaterThan(500);
  });

  test("works alike on cells past the 32nd", () => {
    const strip = solved({ mines: 2, board: ["C".repeat(20), "C".repeat(20)] });
    const [first, last] = [strip.cells[1], strip.cells.at(-2)];
    const { chance } = searchOf(strip, [first], PERFECT);
    expect(chance).toBeLessThan(0.95);
    expect(searchOf(strip, [last], PERFECT).chance).toBe(chance);
  });

  test("gives nothing past its layouts, its steps or 64 cells", () => {
    const small = solved({ mines: 3, board: ["CCCC", "CCCC", "CCCC"] });
    expect(searchOf(small, small.cells, { ...PERFECT, layouts: 220 })).toBeDefined();
    expect(searchOf(small, small.cells, { ...PERFECT, layouts: 219 })).toBeUndefined();
    expect(searchOf(small, small.cells, { ...PERFECT, steps: 100 })).toBeUndefined();
    const long = solved({ mines: 1, board: ["C".repeat(65)] });
    expect(searchOf(long, long.cells, PERFECT)).toBeUndefined();
  });
});

describe("regions", () => {
  test("are joined by a number that touches both, and parted by a wall of mines", () => {
    const joined = solved({ mines: 2, board: ["CC1CC"] });
    expect(regionsOf(joined.position)).toHaveLength(1);
    const parted = solved({ mines: 3, board: ["CCXCC"] });
    expect(regionsOf(parted.position).map(parted.names)).toEqual([
      ["0,0", "0,1"],
      ["0,3", "0,4"],
    ]);
  });

  test("are islands only where their mines are known", () => {
    const fixed = solved({ mines: 3, board: ["C1CXCCC"] });
    expect(islandsOf(fixed.position, fixed.odds).map(({ mines }) => mines)).toEqual([1, 1]);
    const free = solved({ mines: 3, board: ["CCXCCC"] });
    expect(islandsOf(free.position, free.odds)).toEqual([]);
  });
});

describe("a possible coin toss", () => {
  test("makes a cell due only if each layout with a mine there looks like one without", () => {
    let due = 0;
    for (const { whatIf, cells, visible, grid } of dilemmas(3, 200)) {
      const layouts = everyLayout(visible);
      for (const [row, column] of tossRisks(whatIf, cells).due.map((cell) => grid.placeOf(cell))) {
        due++;
        const safe = layouts.filter((layout) => layout[row][column] === ".");
        const mined = layouts.filter((layout) => !safe.includes(layout));
        const hasMirror = (layout) => safe.some((other) => lookAlike(layout, other));
        expect(mined.every(hasMirror), `${visible.board}`).toBe(true);
      }
    }
    expect(due).toBeGreaterThan(25);
  });

  test("in a corner favours its own cells, and the cells that would wall it in", () => {
    const { whatIf, cells, grid } = solved({ mines: 14, board: Array(8).fill("CCCCCCCC") });
    const { inside, beside } = tossRisks(whatIf, cells);
    const [corner, wall, middle] = [grid.cellAt(0, 0), grid.cellAt(2, 1), grid.cellAt(4, 4)];
    expect(inside[corner]).toBeGreaterThan(inside[wall]);
    expect(beside[wall]).toBeGreaterThan(beside[corner]);
    expect([inside[middle], beside[middle]]).toEqual([0, 0]);
  });
});

describe("the fitted evaluation", () => {
  const opening = { mines: 99, board: ["1".padEnd(30, "C"), ...Array(15).fill("C".repeat(30))] };
  const sceneOf = ({ position, odds, whatIf, cells }) =>
    new Scene(position, odds, tossRisks(whatIf, cells));

  test("shares a cell's safety out among its ends, and has a weight for just their features", () => {
    for (const dilemma of dilemmas(4, 100)) {
      const scene = sceneOf(dilemma);
      for (const cell of dilemma.cells) {
        const ends = endsOf(dilemma.whatIf, cell, scene.survey);
        const total = ends.reduce((sum, { share }) => sum + share, 0);
        expect(total).toBeCloseTo(1 - dilemma.odds.chances[cell], 8);
        const features = ends.map((end) => ({ ...scene.featuresOf(cell), ...end.features }));
        expect(Object.keys(features[0])).toEqual(Object.keys(INPUTS));
        expect(features.flatMap(Object.values).every(Number.isFinite)).toBe(true);
      }
    }
  });

  test("puts a corner before an edge, and that before the middle", () => {
    const { whatIf, cells, grid } = solved(opening);
    const [middle, edge, corner] = [grid.cellAt(8, 15), grid.cellAt(15, 15), grid.cellAt(15, 0)];
    const ranked = rankByEvaluation(whatIf, [middle, edge, corner], tossRisks(whatIf, cells));
    expect(ranked).toEqual([corner, edge, middle]);
  });

  test("keeps the order that it was given when the budget runs out", () => {
    const { whatIf, cells, grid } = solved(opening);
    const given = [grid.cellAt(8, 15), grid.cellAt(15, 0)];
    const poor = solved(opening, new Budget(2000));
    expect(rankByEvaluation(poor.whatIf, given, tossRisks(whatIf, cells))).toEqual(given);
  });

  test("holds a feature to the range that it was fitted on", () => {
    const sumsAt = (undecided) => withFeatures(emptySums(), { undecided });
    expect(sumsAt(100)).toEqual(sumsAt(INPUTS.undecided.most));
    expect(sumsAt(100)).not.toEqual(sumsAt(INPUTS.undecided.least));
  });
});
