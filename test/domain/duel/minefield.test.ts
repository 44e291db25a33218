import { expect, test } from "vitest";
import { seededChance } from "../../../worker/chance/chance";
import { Duel } from "../../../worker/domain/duel/duel";
import { Minefield } from "../../../worker/domain/duel/ground/minefield";
import { Position } from "../../../worker/domain/minesweeper/grid/position";
import { act, duelOf } from "./table";

const duelOn = (row) =>
  duelOf({
    mana: 0,
    ground: Minefield.restore({ layout: [row], faces: ["C".repeat(row.length)], canDig: true }),
  });
const dig = (duel, seat, column) =>
  duel.dig(seat, Position.at({ row: 0, column }), seededChance("dig"));
const field = (duel) => duel.describe().minefield;

test("a minefield is 10 by 10 with 25 mines, all covered", () => {
  const duel = duelOf({ ground: Minefield.fresh(seededChance("field")) });
  expect(field(duel)).toEqual({ board: Array(10).fill("CCCCCCCCCC"), minesLeft: 25, canDig: true });
});

test("a mine gives 1 mana, does no harm, and the fighter may dig again", () => {
  const duel = duelOn("**...*");
  expect(dig(duel, 0, 0).value).toEqual({
    turn: 1,
    fighter: 0,
    action: "dig",
    row: 0,
    column: 0,
    found: true,
    cells: [[0, 0, "F"]],
    fresh: false,
  });
  dig(duel, 0, 1);
  expect(duel.describe().fighters).toMatchObject([{ health: 100, mana: 2 }, { mana: 0 }]);
  expect(field(duel)).toEqual({ board: ["FFCCCC"], minesLeft: 1, canDig: true });
});

test("a safe cell opens and spreads, and ends the digging but not the turn", () => {
  const duel = duelOn("**...*");
  expect(dig(duel, 0, 3).value.found).toBe(false);
  const restored = Duel.restore(duel.toSnapshot());
  expect(field(restored)).toEqual({ board: ["CC101C"], minesLeft: 3, canDig: false });
  expect(dig(restored, 0, 0).refusal.code).toBe("cannot_dig");
  act(restored, 0, "attack");
  expect(dig(restored, 1, 5).value.found).toBe(true);
});

test.each([
  ["not_your_turn", 0, 1],
  ["cannot_dig", 1, 0],
  ["cannot_dig", 1, 2],
])("%s: fighter %s digging column %s changes nothing", (code, seat, column) => {
  const duel = duelOn("**...*");
  dig(duel, 0, 0);
  dig(duel, 0, 2);
  act(duel, 0, "attack");
  const before = duel.toSnapshot();
  expect(dig(duel, seat, column).refusal.code).toBe(code);
  expect(duel.toSnapshot()).toEqual(before);
});

test("when the last mine is found, a fresh board is laid", () => {
  const duel = duelOn("*.");
  expect(dig(duel, 0, 0).value).toMatchObject({ found: true, fresh: true });
  expect(field(duel)).toEqual({ board: Array(10).fill("CCCCCCCCCC"), minesLeft: 25, canDig: true });
});

test("nobody digs in a plain duel, nor after the end", () => {
  expect([field(duelOf()), dig(duelOf(), 0, 0).refusal.code]).toEqual([null, "cannot_dig"]);
  const duel = duelOn("*.");
  duel.resign(1);
  expect([field(duel).canDig, dig(duel, 0, 0).refusal.code]).toEqual([false, "game_over"]);
});
