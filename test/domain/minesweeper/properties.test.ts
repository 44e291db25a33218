import fc from "fast-check";
import { expect, test } from "vitest";
import { Game } from "../../../worker/domain/minesweeper/game/game";
import { naiveGame } from "./naive-model";
import { gameOn, generatorOf, play, randomGame, shown } from "./play";

const OPTIONS = { seed: 20261225, numRuns: 300 };

const glyph = fc.constantFrom("*", ".", ".", ".", ".", ".");
const exactly = (length) => ({ minLength: length, maxLength: length });
const layouts = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
  .chain(([height, width]) =>
    fc.array(fc.string({ unit: glyph, ...exactly(width) }), exactly(height)),
  )
  .filter((rows) => rows.join("").includes("*") && rows.join("").includes("."));
const moves = fc.array(
  fc.tuple(
    fc.constantFrom("open", "chord", "chord", "flag", "question", "unmark"),
    fc.nat(59),
    fc.nat(59),
  ),
  { maxLength: 40, size: "max" },
);

test("every move does what it does in a naive model, also across a restore", () => {
  const property = fc.property(layouts, fc.constantFrom(4, 8), moves, (rows, ways, steps) => {
    const model = naiveGame(rows, ways);
    let game = gameOn(rows.join(" "), ways);
    for (const [index, [action, row, column]] of steps.entries()) {
      const cell = [row % rows.length, column % rows[0].length];
      play(game, action, ...cell);
      model.play(action, ...cell);
      expect([game.toSnapshot().status, shown(game)]).toEqual([model.status(), model.shown()]);
      if (index % 3 === 0) game = Game.restore(game.toSnapshot(), generatorOf(rows));
    }
  });
  fc.assert(property, OPTIONS);
});

test("a random board has its mines, and its first open is never one", () => {
  const side = fc.integer({ min: 2, max: 12 });
  const property = fc.property(side, side, fc.nat(), fc.nat(), (height, width, density, cell) => {
    const mines = 1 + (density % (height * width - 1));
    const game = randomGame(height, width, mines);
    play(game, "open", cell % height, cell % width);
    const { status, board } = game.toSnapshot();
    expect(status).not.toBe("lost");
    expect(board.layout.join("").split("*")).toHaveLength(mines + 1);
  });
  fc.assert(property, OPTIONS);
});

test.each([
  [10, 16],
  [16, 10],
  [1, 100],
  [100, 1],
])("on %s by %s every number is right", (height, width) => {
  const game = randomGame(height, width, 25);
  play(game, "open", 0, 0);
  const { layout } = game.toSnapshot().board;
  const model = naiveGame(layout, 8);
  layout.forEach((text, row) => {
    for (const { index } of text.matchAll(/\./g)) {
      play(game, "open", row, index);
      model.play("open", row, index);
    }
  });
  expect([game.toSnapshot().status, shown(game)]).toEqual(["won", model.shown()]);
});
