// Each move that took a risk, with the position that it was made in and what was better.
import { analysePosition } from "../../core/analysis/analysis";
import type { Cell, Game, PlayedMove, Review } from "../../core/contract/types";
import type { Verdict } from "../../core/contract/words";
import { isSameCell } from "../../core/domain/minesweeper/board/cell";
import { painted } from "../../core/domain/minesweeper/board/rows";
import { counted } from "../../core/formats/result";
import { drawBoard } from "../terminal/board";
import { nameOfCell } from "../terminal/cells";
import { percent } from "../terminal/percent";
import { seconds } from "../terminal/seconds";
import { wrapped } from "../terminal/wrap";

export const VERDICTS: Record<Verdict, string> = {
  first: "first open",
  safe: "provably safe",
  forced_guess: "forced guess",
  needless_guess: "needless guess",
  blunder: "provably a mine",
  unknown: "not judged",
};

/** Each takes an analysis, and a game can have thousands. The last ones matter most. */
const MOST_POSITIONS = 30;
/** Of a larger board, so much is shown around the move. */
const WINDOW = { height: 24, width: 30 };
const LEGEND =
  "A cell is column, row, counted from 1; the API and bots count both from 0. " +
  "Each position is from before its move, which is @. The better move is +.";

type Judged = Review["moves"][number];

export function risksOf(game: Game, moves: readonly PlayedMove[], review: Review): string[] {
  const risky = review.moves.filter(({ mineProbability }) => mineProbability);
  if (risky.length === 0) return [];
  const judgements = new Map(risky.map((judged) => [judged.version, judged]));
  const firstShown = risky.at(-MOST_POSITIONS)?.version ?? 0;
  const earlier: string[] = [];
  const shown: string[] = [];
  let board: readonly string[] = Array(game.height).fill("C".repeat(game.width));
  for (const move of moves) {
    const judged = judgements.get(move.version);
    if (judged && move.version < firstShown) earlier.push(headlineOf(move, judged));
    else if (judged) shown.push(riskOf({ mines: game.mines, board }, move, judged));
    board = painted(board, move.cells);
  }
  const listed = [`${counted(earlier.length, "earlier risk")}, without positions:`, ...earlier];
  return [wrapped(LEGEND), ...(earlier.length > 0 ? [listed.join("\n")] : []), ...shown];
}

const headlineOf = (move: PlayedMove, { verdict, mineProbability }: Judged) =>
  `${seconds(move.atMs)}  ${move.action} ${nameOfCell(move)}: ` +
  `${VERDICTS[verdict] ?? verdict}, ${percent(mineProbability ?? 0)} risk`;

function riskOf(
  position: Pick<Game, "mines"> & { board: readonly string[] },
  move: PlayedMove,
  judged: Judged,
) {
  const { move: best, mineProbability: risk } = analysePosition(position) ?? {};
  const isBetter =
    best && !isSameCell(best, move) && (risk ?? 1) < (judged.mineProbability ?? 0) - 1e-9;
  const marks: [number, number, string][] = [[move.row, move.column, "@"]];
  if (isBetter) marks.push([best.row, best.column, "+"]);
  const advice = isBetter ? betterMove(best, risk ?? 0, judged) : noBetterMove(best, move);
  const drawn = drawAround(painted(position.board, marks), move);
  return [headlineOf(move, judged), wrapped(advice), drawn].join("\n");
}

function betterMove(best: Cell, risk: number, { verdict }: Judged): string {
  const open = `open ${nameOfCell(best)}`;
  if (risk > 0) return `Better: ${open}, at ${percent(risk)} risk.`;
  return verdict === "forced_guess"
    ? `To ${open} was safe, but no later number could have settled this guess.`
    : `Better: ${open}, which was safe.`;
}

const noBetterMove = (best: Cell | null | undefined, move: Cell) =>
  best && !isSameCell(best, move)
    ? `The solver would open ${nameOfCell(best)}, which is no safer.`
    : "The solver would do the same.";

function drawAround(board: readonly string[], { row, column }: Cell): string {
  const start = (at: number, shown: number, all: number) =>
    Math.max(0, Math.min(at - (shown >> 1), all - shown));
  const from = {
    row: start(row, WINDOW.height, board.length),
    column: start(column, WINDOW.width, board[0]!.length),
  };
  const rows = board.slice(from.row, from.row + WINDOW.height);
  return drawBoard(
    rows.map((cells) => cells.slice(from.column, from.column + WINDOW.width)),
    true,
    from,
  );
}
