// Guesses as a hint would, but keeps one position for the whole game and writes out no proof.
import { MOVE_STEPS, ODDS_STEPS } from "../analysis/proof";
import type { Cell } from "../domain/minesweeper/board/cell";
import { Budget } from "../solver/budget";
import { Draft } from "../solver/generate/draft";
import { Grid } from "../solver/grid";
import { bestGuess } from "../solver/guess/best-guess";
import { OPEN, OUTSIDE, Position, UNDECIDED } from "../solver/position";
import { applyOverlap, applySingles } from "../solver/rules";
import { solve } from "../solver/solve";

export interface Playout {
  won: boolean;
  guesses: number;
  /** The cells that it chose, from the start on; not those that spread from them. */
  opens: Cell[];
}

/** The solver's game on a layout. The mines tell it nothing but the numbers that it opens. */
export function playLayout(layout: readonly string[], start: Cell): Playout {
  const field = fieldOf(layout, start);
  const { grid } = field;
  const position = Position.covered(grid, field.mines);
  const opens: Cell[] = [];
  let guesses = 0;
  for (let cell = field.start; ;) {
    const [row, column] = grid.placeOf(cell);
    opens.push({ row, column });
    if (field.mined[cell]) return { won: false, guesses, opens };
    spreadFrom(cell, position, field);
    if (position.unopened === 0 && position.minesLeft === position.undecided)
      return { won: true, guesses, opens };

    const byRules = safeByRules(position);
    const odds = byRules ? null : solve(position, new Budget(ODDS_STEPS));
    const safe = byRules ?? takeSafe(position);
    if (!safe) guesses++;
    cell = safe ?? bestGuess(position, odds!, new Budget(MOVE_STEPS));
  }
}

function fieldOf(layout: readonly string[], start: Cell): Draft {
  const grid = Grid.of(layout.length, layout[0]!.length);
  const mines: number[] = [];
  layout.forEach((text, row) => {
    for (let column = 0; column < text.length; column++)
      if (text[column] === "*") mines.push(grid.cellAt(row, column));
  });
  const field = new Draft(grid, mines.length, grid.cellAt(start.row, start.column));
  for (const mine of mines) field.addMine(mine);
  return field;
}

function spreadFrom(start: number, position: Position, { numbers, grid }: Draft): void {
  position.open(start, numbers[start]!);
  if (numbers[start] !== 0) return;
  const zeros = [start];
  for (const zero of zeros) {
    for (let direction = 0; direction < 8; direction++) {
      const cell = zero + grid.around[direction]!;
      if (position.states[cell] === OPEN || position.states[cell] === OUTSIDE) continue;
      position.open(cell, numbers[cell]!);
      if (numbers[cell] === 0) zeros.push(cell);
    }
  }
}

function safeByRules(position: Position): number | undefined {
  while (position.unopened === 0) {
    applySingles(position);
    if (position.unopened === 0 && !applyOverlap(position)) break;
  }
  if (position.unopened === 0 && position.minesLeft === 0)
    for (const cell of position.cellsIn(UNDECIDED)) position.markSafe(cell);
  return takeSafe(position);
}

/** A cell may have been opened by a spread since it was proved. */
function takeSafe({ provedSafe, states }: Position): number | undefined {
  while (provedSafe.size > 0) {
    const cell = provedSafe.pop();
    if (states[cell] !== OPEN) return cell;
  }
  return undefined;
}
