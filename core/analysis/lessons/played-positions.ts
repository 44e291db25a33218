import type { Random } from "../../domain/random";
import { Draft } from "../../solver/generate/draft";
import { Grid } from "../../solver/grid";
import { OPEN, Position, SAFE, UNDECIDED } from "../../solver/position";
import { applySingles, deduce } from "../../solver/rules";
import type { Visible } from "../visible";

/** Small enough for a phone to show whole, with room for the words below it. */
const [HEIGHT, WIDTH] = [6, 7];
const [FEWEST_MINES, MOST_MINES] = [7, 10];

/** The easiest step that opens a cell: of one number, of two, or of neither. */
export type Need = "one" | "two" | "more";

/** Plays one random game, and stops at each position that has this need. */
export function* playedPositions(wanted: Need, random: Random): Generator<Visible> {
  const grid = Grid.of(HEIGHT, WIDTH);
  const mines = FEWEST_MINES + random(MOST_MINES - FEWEST_MINES + 1);
  const draft = new Draft(grid, mines, grid.cells[random(grid.cells.length)]!);
  draft.draw(random);
  const position = Position.covered(grid, mines);
  const open = (cell: number) => {
    if (position.states[cell] !== UNDECIDED && position.states[cell] !== SAFE) return;
    position.open(cell, draft.numbers[cell]!);
    if (draft.numbers[cell] === 0) for (const step of grid.around) open(cell + step);
  };
  const symbolOf = (cell: number) => (position.states[cell] === OPEN ? draft.numbers[cell] : "C");

  open(draft.start);
  while (position.unopened > 0 || position.undecided > position.minesLeft) {
    const need = proveSafe(position);
    if (need === wanted) yield { mines, board: grid.rows(symbolOf).map((row) => row.join("")) };
    // Past the two rules the player is lucky, which makes positions of every kind.
    const lucky = () => position.cellsIn(UNDECIDED).filter((cell) => !draft.mined[cell]);
    const safe = need === "more" ? lucky() : position.cellsIn(SAFE);
    (need === "one" ? safe : [safe[random(safe.length)]!]).forEach(open);
  }
}

function proveSafe(position: Position): Need {
  applySingles(position);
  if (position.unopened > 0) return "one";
  deduce(position);
  return position.unopened > 0 ? "two" : "more";
}
