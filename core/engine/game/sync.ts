// What a room tells the site's pages. It is no part of the API, but an open tab must outlive a
// release, so it too changes only by addition.
import type { Refs, Report } from "../../contract/commands";
import type { GameMessage, Presence } from "../../contract/live";
import type { Game, RematchRequest } from "../../contract/types";
import type { GameEvent } from "./apply";
import type { GameSnapshot } from "./state";

/** A game that a page made, with what has been played so far. */
export interface Upload extends Report {
  readonly game: RematchRequest & { readonly layout?: readonly string[] | undefined };
}

/** The game as the room has stored it. */
export interface Confirmed {
  /** Counts the stored changes of any kind, so that a page can tell old news from new. */
  readonly revision: number;
  readonly refs: Refs;
  /** The present, on the game's timeline. */
  readonly now: number;
  /** The room does not expire sooner. So if it is gone by then, somebody deleted it. */
  readonly keptMs?: number;
  /** A snapshot holds the mines, so only the players of a game with `minesInPage` get one. */
  readonly game: { readonly snapshot: GameSnapshot } | { readonly view: Game };
  readonly presence: Presence;
}

/** A contest's game as it is handed to its player's page, with the mines if the page may know them. */
export interface Deal {
  readonly id: string;
  readonly confirmed: Confirmed;
}

export interface DealtEntry extends Deal {
  readonly key: string;
  readonly entry: number;
}

/** One stored change, for the pages that know the mines. */
export interface Advance {
  readonly revision: number;
  readonly refs: Refs;
  readonly events: readonly GameEvent[];
}

export type PageMessage =
  | GameMessage
  | ({ type: "confirmed" } & Confirmed)
  | ({ type: "advance" } & Advance)
  /** Somebody calls the players on to the latest of the games after this one. */
  | { type: "summons" }
  /** The answer to a report over the socket, after whatever it changed. */
  | { type: "received"; refs: Refs };
