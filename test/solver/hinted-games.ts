// Games that need hard steps, played by hints as a person would.
import { analysePosition } from "../../core/analysis/analysis";
import { noGuessLayout } from "../../core/analysis/no-guess";
import { Game, seeded } from "./boards";

export const hardLayout = (size, seed) =>
  noGuessLayout(size, { row: 4, column: 4 }, seeded(seed), "hard");

export const isHard = ({ steps }) => steps.some((s) => s.usesTotal || s.numbers.length > 2);

export const withFlags = ({ mines, board }, isFlagged) => ({
  mines,
  board: board.map((symbols, row) =>
    symbols.replace(/C/g, (covered, column) => (isFlagged(row, column) ? "F" : covered)),
  ),
});

/** Each hint from (4, 4) on, with the board bare, and with the flags that earlier hints told of. */
export function* hintsOf(layout) {
  const game = new Game(layout);
  const told = new Set();
  game.open(4, 4);
  while (!game.isOver) {
    const bare = game.visible;
    const analysis = analysePosition(bare);
    yield { analysis, bare, flagged: withFlags(bare, (...place) => told.has(`${place}`)) };
    for (const { mines } of analysis.steps) for (const mine of mines) told.add(`${mine}`);
    game.open(analysis.move.row, analysis.move.column);
  }
}
