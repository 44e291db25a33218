import type { Change } from "../../../worker/contract/live";
import type { Game, Move, Problem } from "../../../worker/contract/types";
import { coveredRows, withCells } from "../../board/cells";
import type { Connection } from "../socket";

export type Rules = Pick<Game, "height" | "width" | "mines" | "firstOpen" | "spread" | "noGuess">;

export interface SessionState {
  /** As the server last told it. Its id is empty until the first click creates it. */
  game: Game;
  /** When the game's clock read 0, on the page's own clock. */
  startedAt: number;
  waiting: readonly Move[];
  /** Without one, the game is only watched. */
  key: string | undefined;
  connection: Connection;
  /** Whether anyone else has made a move. */
  shared: boolean;
  /** The latest refusal that the player should hear of. */
  problem: Problem | null;
  gone: boolean;
}

export const isOver = ({ status }: Pick<Game, "status">): boolean =>
  status !== "ready" && status !== "playing";
export const isRunning = ({ status, paused }: Game): boolean => status === "playing" && !paused;

/** A game that the server has not heard of: a page view stores nothing. */
export function draftOf(rules: Rules, source: Game["source"]): Game {
  return {
    ...rules,
    id: "",
    url: "",
    source,
    status: "ready",
    version: 0,
    minesLeft: rules.mines,
    elapsedMs: 0,
    paused: false,
    assisted: false,
    board: coveredRows(rules.height, rules.width),
    score: null,
    rematchId: null,
    raceId: null,
  };
}

export function afterChange(game: Game, change: Change): Game {
  const { version, status, minesLeft, elapsedMs, score, cells } = change;
  const board = withCells(game.board, cells);
  return { ...game, version, status, minesLeft, elapsedMs, score, board, paused: false };
}

/** The quickest answer tells the start best, so a slow one never sets the clock back. */
export function startOf(before: SessionState, game: Game, now: number): number {
  const startedAt = now - game.elapsedMs;
  const continues =
    isRunning(before.game) && isRunning(game) && startedAt - before.startedAt < 1000;
  return continues ? Math.min(startedAt, before.startedAt) : startedAt;
}
