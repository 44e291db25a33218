import { expect, test } from "vitest";
import { minesLeftOn } from "../../../core/domain/duel/minefield";
import { tableOf } from "./table";

const tableOn = (row) => tableOf({ mana: 0, row });

test("a mine gives 1 mana, does no harm, and the fighter may dig again", () => {
  const { dig, fighters, field } = tableOn("**...*");
  expect(dig(0, 0)).toEqual({
    turn: 1,
    fighter: 0,
    action: "dig",
    row: 0,
    column: 0,
    found: true,
    cells: [[0, 0, "F"]],
    fresh: false,
  });
  dig(0, 1);
  expect(fighters()).toMatchObject([{ health: 100, mana: 2 }, { mana: 0 }]);
  expect([minesLeftOn(field()), field().canDig]).toEqual([1, true]);
});

test("a safe cell opens and spreads, and ends the digging but not the turn", () => {
  const { dig, act, field } = tableOn("**...*");
  expect(dig(0, 3).found).toBe(false);
  expect(field()).toMatchObject({ faces: ["CC101C"], canDig: false });
  expect(dig(0, 0)).toBe("cannot_dig");
  act(0, "attack");
  expect(dig(1, 5).found).toBe(true);
});

test.each([
  ["not_your_turn", 0, 1],
  ["cannot_dig", 1, 0],
  ["cannot_dig", 1, 2],
])("%s: fighter %s digs column %s", (code, seat, column) => {
  const { dig, act } = tableOn("**...*");
  dig(0, 0);
  dig(0, 2);
  act(0, "attack");
  expect(dig(seat, column)).toBe(code);
});

test("when the last mine is found, a fresh board is laid: 10 by 10 with 25 mines", () => {
  const { dig, field } = tableOn("*.");
  expect(dig(0, 0)).toMatchObject({ found: true, fresh: true });
  expect(field()).toMatchObject({ faces: Array(10).fill("CCCCCCCCCC"), canDig: true });
  expect(minesLeftOn(field())).toBe(25);
});

test("nobody digs in a classic duel, nor after the end", () => {
  expect(tableOf().dig(0, 0)).toBe("cannot_dig");
  const { resign, dig } = tableOn("*.");
  resign(1);
  expect(dig(0, 0)).toBe("game_over");
});
