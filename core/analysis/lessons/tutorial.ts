// A first game, in which the first five moves are given and the rest are the player's.
import { Board } from "../../domain/minesweeper/board/board";
import type { Cell } from "../../domain/minesweeper/board/cell";
import { Layout } from "../../domain/minesweeper/board/layout";
import type { Move } from "../../domain/minesweeper/board/move";
import { Spread } from "../../domain/minesweeper/board/spread";

const LAYOUT = Layout.restore([".......", "......*", "....*..", ".......", "..*..*.", "*....*."]);
export const TUTORIAL_MINES = LAYOUT.mineCount();

export interface Guide {
  readonly stage: "open" | "number" | "flag" | "safe" | "chord";
  readonly move: Cell & { action: "open" | "flag" | "chord" };
  /** The number that shows the move. */
  readonly clue?: Cell;
}

const at = (row: number, column: number): Cell => ({ row, column });

export const GUIDES: readonly Guide[] = [
  { stage: "open", move: { action: "open", ...at(1, 1) } },
  { stage: "number", move: { action: "flag", ...at(2, 4) }, clue: at(1, 3) },
  { stage: "flag", move: { action: "flag", ...at(4, 2) }, clue: at(3, 1) },
  { stage: "safe", move: { action: "open", ...at(2, 5) }, clue: at(1, 4) },
  { stage: "chord", move: { action: "chord", ...at(3, 3) }, clue: at(3, 3) },
];

export interface Tutorial {
  readonly rows: readonly string[];
  /** How many of the guided moves have been made. */
  readonly guided: number;
  /** Why the latest move was not played. A mine that was hit does not end a tutorial. */
  readonly slip?: { readonly kind: "elsewhere" | "action" | "mine"; readonly cell: Cell };
}

export const NEW_TUTORIAL: Tutorial = {
  rows: Board.covering(LAYOUT).toSnapshot().faces,
  guided: 0,
};

export const isWon = ({ rows }: Tutorial): boolean =>
  rows.join("").replace(/\d/g, "").length === TUTORIAL_MINES;

/** A move that could change nothing, such as the second half of a double click, is no slip. */
export function playTutorial(tutorial: Tutorial, move: Move): Tutorial {
  const { rows, guided } = tutorial;
  const board = Board.restore({ layout: LAYOUT.toSnapshot(), faces: rows });
  const changes = board.changesBy(move, Spread.WAYS[8]);
  if (changes.length === 0) return tutorial;
  const slip = (kind: "elsewhere" | "action" | "mine", { row, column }: Cell = move) => ({
    rows,
    guided,
    slip: { kind, cell: { row, column } },
  });
  const wanted = GUIDES[guided]?.move;
  if (wanted && (wanted.row !== move.row || wanted.column !== move.column))
    return slip("elsewhere");
  if (wanted && wanted.action !== move.action) return slip("action");
  const hit = changes.find(([, , face]) => face === "X");
  if (hit) return slip("mine", at(hit[0], hit[1]));
  return {
    rows: board.after(changes).toSnapshot().faces,
    guided: guided + Number(Boolean(wanted)),
  };
}
