import { describe, expect, test } from "vitest";
import { analysePosition } from "../../core/analysis/analysis";
import { proveCell } from "../../core/analysis/proof";
import { placesIn, randomLayout, seeded, smallPosition } from "../solver/boards";
import { expertLayout, playByHints } from "../solver/bot";
import { bruteChances } from "../solver/brute-force";
import { HARD_POSITIONS } from "../solver/hard-positions";
import { closureOf, faultsOf, Knowledge, subsetsOf } from "../solver/proof-checker";

const stepsOf = (mines, ...board) => analysePosition({ mines, board }).steps;
const hardest = (steps) =>
  Math.max(...steps.map((s) => (s.usesTotal ? Infinity : s.numbers.length)));

function playedPositions(layouts) {
  const seen = [];
  for (const layout of layouts) playByHints(layout, (visible) => seen.push(visible));
  return seen
    .map((visible) => ({ visible, ...analysePosition(visible) }))
    .filter(({ reason }) => reason !== "guess");
}

const below = seeded(5);
const denseLayout = () =>
  randomLayout({ height: 6, width: 7, mines: 9 }, below, (row, column) => row + column === 0);
const expert = playedPositions(Array.from({ length: 14 }, (_, seed) => expertLayout(seed)));
const small = playedPositions(Array.from({ length: 120 }, denseLayout));

describe("a hint's proof", () => {
  test("is sound, and has no spare step or number, in thousands of played positions", () => {
    const reasons = new Set();
    for (const { visible, steps, move, because, reason } of [...expert, ...small]) {
      const faults = faultsOf(visible, steps, [move.row, move.column], 0);
      expect(faults, JSON.stringify({ visible, steps })).toEqual([]);
      const { numbers, usesTotal } = steps.at(-1);
      const byCount = ["single", "overlap", "overlap"][numbers.length - 1] ?? "enumeration";
      expect([because, reason]).toEqual([numbers, usesTotal ? "mine_count" : byCount]);
      reasons.add(reason);
    }
    expect(expert.length + small.length).toBeGreaterThan(3000);
    expect(reasons.size).toBe(4);
  }, 60_000);

  test("has a hardest step that no safe cell can do without", () => {
    const hard = [...expert.slice(0, 600), ...small].filter(({ steps }) => hardest(steps) > 1);
    for (const { visible, steps } of hard) {
      const easier = Math.min(hardest(steps) - 1, visible.mines === 99 ? 2 : 3);
      expect([...closureOf(visible, easier).values()], JSON.stringify(visible)).not.toContain(0);
    }
    expect(hard.filter(({ steps }) => hardest(steps) > 3).length).toBeGreaterThan(10);
  }, 60_000);

  test("by one number at a time is as short as any", () => {
    const long = small.filter(({ steps }) => hardest(steps) === 1 && steps.length > 1);
    for (const { visible, steps } of long) {
      const known = new Knowledge(visible);
      const rules = known.numbers().map((number) => known.ruleOf(number));
      const full = rules.filter(({ cells, need }) => cells.length === need);
      const clears = (chosen) => {
        const mines = new Set(chosen.flatMap(({ cells }) => cells));
        const isMet = ({ cells, need }) => cells.filter((cell) => mines.has(cell)).length === need;
        return rules.some((rule) => rule.cells.length > rule.need && isMet(rule));
      };
      expect([...subsetsOf(full, steps.length - 2)].some(clears), `${visible.board}`).toBe(false);
    }
    expect(long.filter(({ steps }) => steps.length > 2).length).toBeGreaterThan(50);
  });

  test("does not take a deeply hidden mine for granted", () => {
    const island = { 8: "224", 9: "101", 10: "201", 11: "222" };
    const board = Array.from({ length: 16 }, (_, row) =>
      `${"C".repeat(15)}${island[row] ?? ""}`.padEnd(30, "C"),
    );
    const { steps, move } = analysePosition({ mines: 99, board });
    expect(faultsOf({ mines: 99, board }, steps, [move.row, move.column], 0)).toEqual([]);
    expect(hardest(steps)).toBe(2);
  });

  test("takes X as a found mine, and a flag as nothing", () => {
    const clears = {
      numbers: [[0, 1]],
      usesTotal: false,
      mines: [],
      safe: [[0, 2]],
      pattern: null,
    };
    expect(stepsOf(2, "X1CCC")).toEqual([clears]);
    expect(stepsOf(2, "F1CCC")).toEqual([]);
    expect(stepsOf(1, "XC")).toMatchObject([{ numbers: [], usesTotal: true, safe: [[0, 1]] }]);
    expect(analysePosition({ mines: 1, board: ["X0C"] })).toBeNull();
  });

  test.each([
    ["1-1", 3, ["CCCCC", "12XCC"]],
    ["1-2", 5, ["CCCCCC", "CX23XC"]],
    ["1-2-1", 2, ["CCC", "121"]],
    ["1-2-1", 2, ["CCCCC", "11211"]],
    ["1-2-2-1", 2, ["C1", "C2", "C2", "C1"]],
    ["hole", 3, ["CCC", "C3C", "X3X"]],
    ["corner", 5, ["CCCCC", "X24CC", "112CC"]],
  ])("names the shape %s", (pattern, mines, board) => {
    expect(stepsOf(mines, ...board)[0].pattern).toBe(pattern);
  });
});

describe("the proof of a given cell", () => {
  test("exists for just the cells that brute force decides, with mines that were hit", () => {
    const random = seeded(6);
    let proved = 0;
    for (let round = 0; round < 250; round++) {
      const visible = smallPosition(random);
      const board = visible.board.map((symbols, row) =>
        symbols.replace(/C/g, (_, at) =>
          visible.layout[row][at] === "*" && random(4) === 0 ? "X" : "C",
        ),
      );
      const hit = { mines: visible.mines, board };
      const chances = bruteChances(hit);
      for (const [row, column] of placesIn(board)) {
        const chance = board[row][column] === "C" ? chances[row][column] : null;
        const proof = proveCell(hit, { row, column });
        expect(proof && +proof.isMine).toBe(chance === 0 || chance === 1 ? chance : null);
        if (!proof) continue;
        proved++;
        expect(faultsOf(hit, proof.steps, [row, column], chance), `${board}`).toEqual([]);
      }
    }
    expect(proved).toBeGreaterThan(500);
  });

  test("is sound for every decided cell where an Expert game is hard", () => {
    const hard = expert.filter(({ steps }) => hardest(steps) === 2).slice(0, 12);
    for (const { visible, probabilities } of hard) {
      for (const [row, column] of placesIn(probabilities)) {
        const chance = probabilities[row][column];
        if (chance !== 0 && chance !== 1) continue;
        const { steps } = proveCell(visible, { row, column });
        expect(faultsOf(visible, steps, [row, column], chance)).toEqual([]);
      }
    }
  }, 60_000);

  test.each(["lattices of 6×6 numbers", "a checkerboard"])("is given in time for %s", (name) => {
    const { layout, ...visible } = HARD_POSITIONS[name]();
    const { probabilities } = analysePosition(visible);
    const [row, column] = placesIn(layout).findLast(([r, c]) => probabilities[r][c] === 1);
    const { steps } = proveCell(visible, { row, column });
    expect(steps.at(-1).mines).toContainEqual([row, column]);
    expect(steps.flatMap(({ mines }) => mines).filter(([r, c]) => layout[r][c] !== "*")).toEqual(
      [],
    );
  });

  test("is null off the board", () => {
    expect(proveCell({ mines: 1, board: ["1C"] }, { row: 0, column: 4 })).toBeNull();
  });
});

test("the checker finds a false step, a spare step and a spare number", () => {
  const visible = { mines: 3, board: ["1C1CC1C"] };
  const step = (numbers, mines, safe) => ({ numbers, usesTotal: false, mines, safe });
  const [first, last] = [step([[0, 0]], [[0, 1]], []), step([[0, 2]], [], [[0, 3]])];
  const faults = (...steps) => faultsOf(visible, steps, [0, 3], 0);
  expect(faults(first, last)).toEqual([]);
  expect(faults(last)).toEqual(["step 0 does not follow"]);
  expect(
    faults(first, {
      ...last,
      numbers: [
        [0, 0],
        [0, 2],
      ],
    }),
  ).toEqual(["step 0 is spare", "step 1 can spare 0,0"]);
});
