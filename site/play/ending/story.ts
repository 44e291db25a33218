import type { ComponentChildren } from "preact";
import type { Game, PlayedMove, Problem, Review } from "../../../core/contract/types";
import { glyphAt, painted, type Rows } from "../../../core/domain/minesweeper/board/rows";
import { around, coveredRows } from "../../board/cells";
import type { Note } from "../../board/types";
import { movesOf, ownAmong, reviewOf } from "../session/past";
import type { SyncedGame } from "../../sync/synced-game";

type Judgement = Review["moves"][number];

/** A move, with the review's word on it if it opened something. */
export interface Step extends PlayedMove {
  judgement: Judgement | undefined;
  isOwn: boolean;
}

/** What the board shows at one moment. */
export interface PastFrame {
  rows: Rows;
  notes: readonly Note[];
  minesLeft: number;
  elapsedMs: number;
  /** Shown next to the board. */
  beside?: ComponentChildren;
}

/** The moves can be replayed even if their review is not to be had; `problem` then says why. */
export async function loadStory(game: SyncedGame): Promise<{ steps?: Step[]; problem?: Problem }> {
  const moves = await movesOf(game);
  if (!moves.ok) return { problem: moves.refusal };
  const review = await reviewOf(game.view(), moves.value);
  const judgements = new Map(review.ok ? review.value.map((each) => [each.version, each]) : []);
  const own = ownAmong(game, moves.value);
  const steps = moves.value.map((move) => ({
    ...move,
    judgement: judgements.get(move.version),
    isOwn: own.has(move),
  }));
  return review.ok ? { steps } : { steps, problem: review.refusal };
}

/** The game after its first `count` moves. */
export function frameAt(game: Game, steps: readonly Step[], count: number): PastFrame {
  const played = steps.slice(0, count);
  const cells = played.flatMap((step) => step.cells);
  const rows = painted(coveredRows(game.height, game.width), cells);
  const isLost = game.status === "lost" && count === steps.length;
  const flags = rows.join("").replace(/[^F!X]+/g, "").length;
  const last = played.at(-1);
  return {
    rows,
    notes: last ? [{ row: last.row, column: last.column, kind: "latest" }] : [],
    minesLeft: isLost ? game.minesLeft : game.mines - flags,
    elapsedMs: last?.atMs ?? 0,
  };
}

/** The wrong flags that let a chord open a mine. */
export function flagsToBlame(game: Game, last: Step) {
  if (last.action !== "chord") return [];
  return around(last).filter((cell) => glyphAt(game.board, cell) === "!");
}

export const isGamble = ({ judgement }: Step): boolean =>
  ["forced_guess", "needless_guess", "blunder"].includes(judgement?.verdict ?? "");
