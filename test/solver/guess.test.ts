import { describe, expect, test } from "vitest";
import { analysePosition } from "../../core/analysis/analysis";
import { positionOf } from "../../core/analysis/visible";
import { Budget } from "../../core/solver/budget";
import { coinToss } from "../../core/solver/guess/coin-toss";
import { solve } from "../../core/solver/solve";
import { seeded, smallPosition } from "./boards";
import { expertLayout, playByHints, playsToWin } from "./bot";
import { everyLayout } from "./brute-force";
import { perfectPlay } from "./perfect-play";

function tossIn(mines, board) {
  const position = positionOf({ mines, board });
  solve(position, new Budget(1e6));
  return coinToss(position)?.map((cell) => position.grid.placeOf(cell).join());
}

describe("the best guess", () => {
  test("is perfect play in an endgame, also where that is not the safest cell", () => {
    const below = seeded(1);
    let riskier = 0;
    for (let guesses = 0; guesses < 400;) {
      const visible = smallPosition(below);
      const { move, reason, mineProbability, probabilities } = analysePosition(visible);
      const chances = probabilities.flat().filter((chance) => chance !== null);
      if (reason !== "guess" || chances.length > 11) continue;
      guesses++;
      const wins = perfectPlay(everyLayout(visible));
      const best = Math.max(...wins.filter((_, at) => probabilities.flat()[at] !== null));
      expect(wins[move.row * visible.board[0].length + move.column], `${visible.board}`).toBe(best);
      if (mineProbability > Math.min(...chances) + 1e-9) riskier++;
    }
    expect(riskier).toBeGreaterThan(0);
  });

  test("takes a coin toss before a far safer cell", () => {
    const board = ["C12CCCCCCCCCCCCCCCCC", "C12CCCCCCCCCCCCCCCCC"];
    const { move, mineProbability, probabilities } = analysePosition({ mines: 8, board });
    expect([move.column, mineProbability]).toEqual([0, 0.5]);
    expect(probabilities[0][19]).toBeLessThan(0.2);
  });

  test("sees no toss where another cell, or the mine total, can settle it", () => {
    expect(tossIn(3, ["C1CCCC", "CCCCCC", "CCCCCC"])).toBeUndefined();
    expect(tossIn(4, ["C1C1C1CCCC"])).toBeUndefined();
    expect(tossIn(2, ["C1C1C1C"])).toEqual(["0,0", "0,2", "0,4", "0,6"]);
  });

  test("wins about two Expert games in five", () => {
    const games = Array.from({ length: 800 }, (_, seed) => playsToWin(expertLayout(seed)));
    expect(games.filter(Boolean).length / games.length).toBeGreaterThan(0.38);
  });

  test("is the same from hints as in the benchmark's bot", () => {
    for (let seed = 0; seed < 40; seed++) {
      const layout = expertLayout(seed);
      expect(playByHints(layout).isLost, `seed ${seed}`).toBe(!playsToWin(layout));
    }
  });
});
