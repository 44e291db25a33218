// Plays games, and at each guess with a close choice tries every cell of the shortlist on the same mines.
import { LEVELS } from "../../core/contract/levels";
import { TO_EVALUATE } from "../../core/solver/guess/best-guess";
import { BEST_ALONE } from "../../core/solver/guess/lookahead";
import { OPEN } from "../../core/solver/position";
import { cornerLayout } from "../../test/solver/bot";
import { choicesAt, rollOut, survive } from "./rollout";
import { Table } from "./table";

/** With fewer layouts than this, the search decides. */
const FEWEST_LAYOUTS = 1500;
/** Games begin with the same few positions, which are dear to play out: one in so many is kept. */
const OPENING_CELLS = 10;
const OPENINGS_A_LESSON = 23;

const levelOf = (seed) =>
  LEVELS[{ 0: "beginner", 1: "intermediate", 2: "intermediate" }[seed % 16] ?? "expert"];

/** A lesson for each close choice of one game: the board, and what came of each cell. */
export function* lessonsOf(seed) {
  const size = levelOf(seed);
  const table = Table.from(cornerLayout(size, seed));
  const { position } = table;
  for (let odds = table.advance(); odds; odds = table.advance()) {
    if (odds.logLayouts < Math.log(FEWEST_LAYOUTS)) return;
    const isOpening = position.decided <= OPENING_CELLS;
    const isSkipped = isOpening && seed % OPENINGS_A_LESSON !== 0;
    const cells = choicesAt(position, odds, isSkipped ? BEST_ALONE : TO_EVALUATE);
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
  return { cell, mines, chance: rollOut(line, seed) };
}
