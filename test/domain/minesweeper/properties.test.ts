import fc from "fast-check";
import { expect, test } from "vitest";
import { naiveGame } from "./naive-model";
import { gameOn, randomGame } from "./play";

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
  const property = fc.property(
    layouts,
    fc.constantFrom(4, 8),
    fc.constantFrom(1, 3),
    moves,
    (rows, ways, lives, steps) => {
      const model = naiveGame(rows, ways, lives);
      const game = gameOn(rows.join(" "), { ways, lives });
      for (const [index, [action, row, column]] of steps.entries()) {
        const cell = [row % rows.length, column % rows[0].length];
        game.play(action, ...cell);
        model.play(action, ...cell);
        expect([game.status(), game.shown()]).toEqual([model.status(), model.shown()]);
        if (index % 3 === 0) game.restore();
      }
    },
  );
  fc.assert(property, OPTIONS);
});

test("a random board has its mines, and its first open is never one", () => {
  const side = fc.integer({ min: 2, max: 12 });
  const property = fc.property(side, side, fc.nat(), fc.nat(), (height, width, density, cell) => {
    const mines = 1 + (density % (height * width - 1));
    const game = randomGame(height, width, mines);
    game.play("open", cell % height, cell % width);
    expect(game.status()).not.toBe("lost");
    expect(game.snapshot().layout.join("").split("*")).toHaveLength(mines + 1);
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
  game.play("open", 0, 0);
  const { layout } = game.snapshot();
  const model = naiveGame(layout, 8);
  layout.forEach((text, row) => {
    for (const { index } of text.matchAll(/\./g)) {
      game.play("open", row, index);
      model.play("open", row, index);
    }
  });
  expect([game.status(), game.shown()]).toEqual(["won", model.shown()]);
});
