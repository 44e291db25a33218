import { expect, test } from "vitest";
import { Game, placesIn, randomLayout, seeded } from "./boards";
import { bruteChances } from "./brute-force";
import { logicFinishes } from "./simple-solver";

function bruteForceFinishes(layout) {
  const game = new Game(layout);
  for (let safe = [[0, 0]]; safe.length > 0;) {
    for (const place of safe) game.open(...place);
    const chances = bruteChances(game.visible);
    safe = placesIn(layout).filter(([row, column]) => chances[row][column] === 0);
  }
  return game.safeLeft === 0;
}

test("the separate solver finishes just the boards that brute force does", () => {
  const below = seeded(1);
  let finished = 0;
  for (let round = 0; round < 300; round++) {
    const size = { height: 4, width: 4, mines: 2 + below(4) };
    const layout = randomLayout(size, below, (row, column) => row < 2 && column < 2);
    const expected = bruteForceFinishes(layout);
    expect(logicFinishes(layout, { row: 0, column: 0 }), layout.join("/")).toBe(expected);
    finished += expected;
  }
  expect(Math.min(finished, 300 - finished)).toBeGreaterThan(50);
});
