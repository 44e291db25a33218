import type { Game, MovePage, PlayedMove, Review } from "../../../worker/contract/types";
import { around, coveredRows, symbolAt, withCells } from "../../board/cells";
import type { GameSession } from "../../client/game/session";
import type { Answer } from "../../client/http";
import type { Frame } from "../moves";

export type Judgement = Review["moves"][number];

/** A move, with the review's word on it if it opened something. */
export interface Step extends PlayedMove {
  judgement: Judgement | undefined;
}

export interface PastFrame extends Frame {
  elapsedMs: number;
}

export async function loadStory(session: GameSession): Promise<Answer<Step[]>> {
  const reviewing = session.call<Review>("/review");
  const moves: PlayedMove[] = [];
  for (let after: number | null = 0; after !== null;) {
    const page: Answer<MovePage> = await session.call(`/moves?after=${after}`);
    if (!page.ok) return page;
    moves.push(...page.value.moves);
    after = page.value.next;
  }
  // The moves can be replayed even if their review is not to be had.
  const review = await reviewing;
  const judgements = new Map(
    review.ok ? review.value.moves.map((each) => [each.version, each]) : [],
  );
  return {
    ok: true,
    value: moves.map((move) => ({ ...move, judgement: judgements.get(move.version) })),
  };
}

/** The game after its first `count` moves. */
export function frameAt(game: Game, steps: readonly Step[], count: number): PastFrame {
  const played = steps.slice(0, count);
  const cells = played.flatMap((step) => step.cells);
  const rows = withCells(coveredRows(game.height, game.width), cells);
  const flags = rows.join("").replace(/[^F!]+/g, "").length;
  const last = played.at(-1);
  return {
    rows,
    notes: last ? [{ row: last.row, column: last.column, kind: "latest" }] : [],
    minesLeft: game.mines - flags,
    elapsedMs: last?.atMs ?? 0,
  };
}

/** The wrong flags that let a chord open a mine. */
export function flagsToBlame(game: Game, last: Step) {
  if (last.action !== "chord") return [];
  return around(last).filter((cell) => symbolAt(game.board, cell) === "!");
}

export const isGamble = ({ judgement }: Step): boolean =>
  ["forced_guess", "needless_guess", "blunder"].includes(judgement?.verdict ?? "");
