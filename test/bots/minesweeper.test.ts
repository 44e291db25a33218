import { expect, test } from "vitest";
import { analysePosition } from "../../core/analysis/analysis";
import { playLayout } from "../../core/bots/minesweeper";
import { Game, randomLayout, seeded } from "../solver/boards";

const CORNER = { row: 0, column: 0 };

test.each([
  [9, 9, 10, 25],
  [3, 4, 3, 40],
  [16, 30, 99, 5],
])("on %i×%i with %i mines, each open is safe or is the hint", (height, width, mines, games) => {
  for (let seed = 0; seed < games; seed++) {
    const isStart = (row, column) => row + column === 0;
    const layout = randomLayout({ height, width, mines }, seeded(seed), isStart);
    const { won, guesses, opens } = playLayout(layout, CORNER);
    const game = new Game(layout);
    game.open(0, 0);
    let hinted = 0;
    for (const { row, column } of opens.slice(1)) {
      expect(game.isOver).toBe(false);
      const { probabilities, move, mineProbability } = analysePosition(game.visible);
      if (mineProbability === 0) expect(probabilities[row][column]).toBe(0);
      else expect(move).toMatchObject({ row, column });
      hinted += Math.sign(mineProbability);
      game.open(row, column);
    }
    const last = opens.at(-1);
    expect([game.isOver, won, guesses]).toEqual([
      true,
      layout[last.row][last.column] !== "*",
      hinted,
    ]);
  }
});

test("a mine under the start loses without a guess", () => {
  expect(playLayout(["*."], CORNER)).toEqual({ won: false, guesses: 0, opens: [CORNER] });
});
