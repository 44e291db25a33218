import type { Report } from "./commands";
import type { Cell, ChangedCell, Duel, Game, Move, Party, Problem, Race } from "./types";

/** Bare texts that the runtime exchanges without waking the room. */
export const PING = "ping";
export const PONG = "pong";

/** The close code after a deletion or expiry: there is nothing to reconnect to. */
export const CLOSE_GONE = 4404;

/** How far a page has come on a board whose moves it holds back. It is no part of the API. */
export interface Claim {
  type: "progress";
  gameId: string;
  version: number;
  frozenMs: number;
  board: readonly string[];
}

export type ClientMessage =
  | Claim
  | { type: "join"; key?: string; name?: string; client?: string }
  | { type: "moves"; ref: number; moves: Move[] }
  | ({ type: "report" } & Report)
  | { type: "pointer"; cell: Cell | null };

export interface Change extends Pick<
  Game,
  "version" | "status" | "minesLeft" | "livesLeft" | "elapsedMs" | "frozenMs" | "score"
> {
  type: "change";
  player: string | null;
  cells: ChangedCell[];
}

export interface PresentPlayer {
  id: string;
  name: string | null;
  /** For one who has no socket: how much longer they count as present. */
  forMs?: number;
}

/** Who is connected. It is sent only once a second socket has come, and is no part of the contract. */
export interface Presence {
  type: "presence";
  you: string;
  players: PresentPlayer[];
  /** The players beyond those that are listed. */
  unlisted: number;
  watchers: number;
}

export type ProblemMessage = { type: "problem"; ref: number | null; problem: Problem };

export type GameMessage =
  | { type: "game"; game: Game }
  | Change
  | { type: "done"; ref: number; version: number }
  | ProblemMessage
  | Presence
  | { type: "pointer"; id: string; cell: Cell | null };

export type DuelMessage = { type: "duel"; duel: Duel } | ProblemMessage;
export type RaceMessage =
  | { type: "race"; race: Race }
  /** The standings have changed, but only past the first page. */
  | ({ type: "later" } & Pick<Race, "entries" | "practiceEntries">)
  | ProblemMessage;
export type PartyMessage = { type: "party"; party: Party } | ProblemMessage;
export type GroupMessage = { type: "changed" } | ProblemMessage;
