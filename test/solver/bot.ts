import { analysePosition } from "../../core/analysis/analysis";
import { MOVE_STEPS, ODDS_STEPS } from "../../core/analysis/proof";
import { Budget } from "../../core/solver/budget";
import { Draft } from "../../core/solver/generate/draft";
import { Trial } from "../../core/solver/generate/trial";
import { Grid } from "../../core/solver/grid";
import { bestGuess } from "../../core/solver/guess/best-guess";
import { solve } from "../../core/solver/solve";
import { Game, minesIn, placesIn, randomLayout, seeded } from "./boards";

export const EXPERT = { height: 16, width: 30, mines: 99 };

/** The guess is tuned on seeds below this, and measured on seeds from it. */
export const FIRST_UNTUNED_SEED = 1_000_000_000;

/** Under the rule `safe`, for a first open in the top left corner. */
export const cornerLayout = (size, seed) =>
  randomLayout(size, seeded(seed), (row, column) => row === 0 && column === 0);

export const expertLayout = (seed) => cornerLayout(EXPERT, seed);

/** Plays from the corner by asking for a hint at every move. */
export function playByHints(layout, see = (_visible) => {}) {
  const game = new Game(layout);
  game.open(0, 0);
  while (!game.isOver) {
    const { visible } = game;
    see(visible);
    const { move } = analysePosition(visible);
    game.open(move.row, move.column);
  }
  return game;
}

/**
 * Makes the same guesses as `playByHints`, but keeps its position from move to move. `watch` runs
 * each move that needs more than the two rules. True for a win.
 */
export function playsToWin(layout, watch = (move) => move()) {
  const grid = Grid.of(layout.length, layout[0].length);
  const field = new Draft(grid, minesIn(layout), grid.cellAt(0, 0));
  for (const [row, column] of placesIn(layout)) {
    if (layout[row][column] === "*") field.addMine(grid.cellAt(row, column));
  }
  const trial = new Trial(field);
  const { position } = trial;
  const survivesMove = () => {
    const odds = solve(position, new Budget(ODDS_STEPS));
    if (!odds.exact) throw new Error(`A position was not exact in ${layout.join("/")}`);
    if (position.unopened > 0 || position.isSettled) return true;
    const cell = bestGuess(position, odds, new Budget(MOVE_STEPS));
    position.markSafe(cell);
    return !field.mined[cell];
  };
  trial.restart();
  while (!trial.advance(new Budget(Infinity))) if (!watch(survivesMove)) return false;
  return true;
}
