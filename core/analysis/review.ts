import { Budget } from "../solver/budget";
import { Grid } from "../solver/grid";
import { isSealed } from "../solver/guess/sealed";
import { MINE, Position, SAFE } from "../solver/position";
import { deduce } from "../solver/rules";
import { solve } from "../solver/solve";
import { show } from "./visible";

/** The last move has steps of its own, since it is the one that a loser asks about. */
const LAST_MOVE_STEPS = 20_000_000;
/** So have the earlier hits of a game with several lives, between them. */
const HIT_STEPS = 15_000_000;
const EARLIER_STEPS = 50_000_000;
/** So that one hard position leaves steps for the moves after it. */
const STEPS_A_MOVE = 3_000_000;

export interface ReviewedMove {
  readonly version: number;
  readonly action: string;
  readonly row: number;
  readonly column: number;
  /** As the player changed them; a mine that was hit is `X`. */
  readonly cells: readonly (readonly [row: number, column: number, symbol: string])[];
}

interface Judgement {
  verdict: "first" | "safe" | "forced_guess" | "needless_guess" | "blunder" | "unknown";
  mineProbability: number | null;
}

const FIRST: Judgement = { verdict: "first", mineProbability: null };
const PROVED_SAFE: Judgement = { verdict: "safe", mineProbability: 0 };
const BLUNDER: Judgement = { verdict: "blunder", mineProbability: 1 };
const UNKNOWN: Judgement = { verdict: "unknown", mineProbability: null };

/** Judges each open and chord by what the player could know just before it. */
export function reviewMoves(
  { height, width, mines }: { height: number; width: number; mines: number },
  moves: readonly ReviewedMove[],
): ({ version: number } & Judgement)[] {
  const grid = Grid.of(height, width);
  // One position follows the whole game, so what is proved once is never worked out again.
  const position = Position.covered(grid, mines);
  const earlier = new Budget(EARLIER_STEPS);
  const hits = new Budget(HIT_STEPS);
  const opens = moves.filter(({ action }) => action === "open" || action === "chord");
  return opens.map((move, index) => {
    const isLast = index === opens.length - 1;
    const pool = move.cells.some(([, , symbol]) => symbol === "X") ? hits : earlier;
    const budget = isLast ? new Budget(LAST_MOVE_STEPS) : pool.share(STEPS_A_MOVE);
    const judgement = index === 0 ? FIRST : judge(position, chosenCells(grid, move), budget);
    for (const [row, column, symbol] of move.cells)
      show(position, grid.cellAt(row, column), symbol);
    return { version: move.version, ...judgement };
  });
}

/** The cells that the player chose to open, as against those that spread from them. */
export function chosenCells(grid: Grid, { action, row, column, cells }: ReviewedMove): number[] {
  const target = grid.cellAt(row, column);
  if (action === "open") return [target];
  return cells
    .map((changed) => grid.cellAt(changed[0], changed[1]))
    .filter((cell) => grid.distance(cell, target) === 1);
}

function judge(position: Position, cells: readonly number[], budget: Budget): Judgement {
  deduce(position);
  const byRules = provedVerdict(position, cells);
  if (byRules || budget.isSpent) return byRules ?? UNKNOWN;
  const odds = solve(position, budget);
  const byCount = provedVerdict(position, cells);
  if (byCount || !odds?.exact) return byCount ?? UNKNOWN;
  const isDue = (cell: number) =>
    position.states[cell] === SAFE || isSealed(position, cell, budget);
  return {
    verdict: position.unopened === 0 || cells.every(isDue) ? "forced_guess" : "needless_guess",
    mineProbability: Math.max(...cells.map((cell) => odds.chances[cell]!)),
  };
}

function provedVerdict({ states }: Position, cells: readonly number[]): Judgement | undefined {
  if (cells.some((cell) => states[cell] === MINE)) return BLUNDER;
  return cells.every((cell) => states[cell] === SAFE) ? PROVED_SAFE : undefined;
}
