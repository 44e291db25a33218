// Plays games, and at each guess with a close choice tries every cell of the shortlist on the same mines.
import { LEVELS } from "../../../core/contract/levels";
import { OPEN } from "../../../core/solver/position";
import { randomLayout, seeded } from "../../solver/boards";
import { choicesAt, rollOut, survive } from "./rollout";
import { Table } from "./table";

const SLACK = 0.955;
const CHOICES = 6;
/** With fewer layouts than this, the search decides. */
const FEWEST_LAYOUTS = 1500;
/** Games begin with the same few positions, which are also the dearest to play out. */
const OPENING_CELLS = 10;
const OPENINGS_KEPT = 23;

const levelOf = (seed) =>
  LEVELS[{ 0: "beginner", 1: "intermediate", 2: "intermediate" }[seed % 16] ?? "expert"];

/** A lesson for each close choice of one game: the board, and what came of each cell. */
export function* lessonsOf(seed) {
  const size = levelOf(seed);
  const table = Table.from(randomLayout(size, seeded(seed), (row, column) => row + column === 0));
  const { position } = table;
  for (let odds = table.advance(); odds; odds = table.advance()) {
    if (odds.logLayouts < Math.log(FEWEST_LAYOUTS)) return;
    const isOpening = position.grid.cells.length - position.undecided <= OPENING_CELLS;
    const isSkipped = isOpening && seed % OPENINGS_KEPT !== 0;
    const cells = choicesAt(position, odds, isSkipped ? 1 : SLACK).slice(0, CHOICES);
    if (cells.length > 1 && !isSkipped) {
      const board = position.grid
        .rows((cell) => (position.states[cell] === OPEN ? table.numberOf(cell) : "C"))
        .map((row) => row.join(""));
      yield {
        seed,
        mines: size.mines,
        board,
        tries: cells.map((cell) => tried(table, cell, seed)),
      };
    }
    survive(table, cells[0], seed);
  }
}

function tried(table, cell, seed) {
  const line = table.clone();
  survive(line, cell, seed);
  const mines = table.position.undecidedAround(cell).filter((each) => line.mined[each]).length;
  return { cell, mines, isMoved: table.mined[cell] === 1, chance: rollOut(line, seed) };
}
