import { expect, test } from "vitest";
import { Spread } from "../../../core/domain/minesweeper/board/spread";
import { buttonFor, NO_CLICKS, withClick } from "../../../core/domain/minesweeper/score/clicks";
import { scoreOf } from "../../../core/domain/minesweeper/score/score";
import known from "../../fixtures/three-bv.json";

const CLICKS = { left: 5, right: 2, chord: 1, useful: 4 };
const score = (layout, faces, ways = 8, elapsedMs = 4000) =>
  scoreOf({ layout, faces }, Spread.WAYS[ways], { clicks: CLICKS, elapsedMs });

test.each(known)("layout %# has a 3BV of $threeBV", ({ rows, threeBV }) => {
  expect(score(rows, []).threeBV).toBe(threeBV);
});

test.each([
  [8, 2],
  [4, 3],
])("with a spread of %s, two corners and a centre take %s opens", (ways, threeBV) => {
  expect(score(["..*", "...", "*.."], [], ways).threeBV).toBe(threeBV);
});

test.each([
  ["0F1C", 0],
  ["001C", 1],
])("a region is solved only when all of its zeros are open: %s", (faces, solved) => {
  expect(score(["...*"], [faces]).solvedThreeBV).toBe(solved);
});

test("throughput goes by the useful clicks, and efficiency by all", () => {
  expect(score([".*.*."], ["1F2XC"])).toEqual({
    threeBV: 3,
    solvedThreeBV: 2,
    clicks: 4,
    allClicks: { left: 5, right: 2, chord: 1 },
    threeBVPerSecond: 0.5,
    throughput: 0.5,
    efficiency: 0.25,
  });
});

test("a time of 0 has no speed", () => {
  expect(score(["*."], ["C1"], 8, 0).threeBVPerSecond).toBeNull();
});

test("a move counts for the button that usually makes it", () => {
  const actions = ["open", "chord", "flag", "question", "unmark"];
  const clicks = actions.reduce(
    (all, action) => withClick(all, buttonFor(action), true),
    NO_CLICKS,
  );
  expect(clicks).toEqual({ left: 1, chord: 1, right: 3, useful: 5 });
});
