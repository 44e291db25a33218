import { expect, test, vi } from "vitest";
import { puzzlesOfMistakes } from "../../core/analysis/lessons/played-moves";
import { reviewMoves } from "../../core/analysis/review";
import { Game } from "../solver/boards";

vi.stubGlobal("addEventListener", () => {});
const { keepMistakes, openMistakes, settleMistake } =
  await import("../../site/pages/learn/mistakes");

function keepBlunder(width) {
  const game = new Game(["..*..*".padEnd(width, ".")]);
  game.open(0, 0);
  game.open(0, 2);
  return keepMistakes(puzzlesOfMistakes(game.size, game.moves, reviewMoves(game.size, game.moves)));
}

test("a mistake is kept once, stays solved, and gives way to newer ones", () => {
  expect([keepBlunder(6), keepBlunder(6), openMistakes().length]).toEqual([1, 1, 1]);
  settleMistake(openMistakes()[0]);
  expect([keepBlunder(6), openMistakes()]).toEqual([0, []]);
  for (let width = 7; width <= 40; width++) keepBlunder(width);
  expect(openMistakes().map(({ board }) => board[0].length)).toEqual(
    Array.from({ length: 30 }, (_, index) => 40 - index),
  );
});
