import type { Button } from "../domain/minesweeper/score/clicks";
import type { Cell } from "./types";
import type { MoveAction } from "./words";

/** `none` asks for no move, as a click beside the board does. */
export type ClickAction = MoveAction | "none";

export interface Click extends Cell {
  readonly type: "click";
  readonly action: ClickAction;
  /** Only a click that names its button is kept when it changes nothing. */
  readonly button?: Button | undefined;
  /** The mines that a page laid for this first open. */
  readonly layout?: readonly string[] | undefined;
  /** Names the mines under the page's board. On any others, the click is void. */
  readonly layoutId?: number | undefined;
}

/** What a player can ask of a game. */
export type Command =
  | Click
  | { readonly type: "pause"; readonly paused: boolean }
  | { readonly type: "hint" }
  | { readonly type: "share" }
  | { readonly type: "lives"; readonly lives: number };

/** A command as a page keeps and reports it. Each tab is a `client`, and numbers its own from 1. */
export type Stamped = Command & {
  readonly client: string;
  readonly ref: number;
  /** When it was given, on the game's timeline. */
  readonly at: number;
};

/** What a page tells its game's room. Sent twice, it counts once. */
export interface Report {
  readonly playerId: string;
  readonly name?: string | null | undefined;
  /** When it was sent, on the game's timeline. */
  readonly now: number;
  readonly commands: readonly Stamped[];
  /** The page is being hidden or closed, and is not to be listed as present. */
  readonly leaving?: boolean | undefined;
}

/** The last `ref` that the room has stored, for each client. */
export type Refs = readonly (readonly [client: string, ref: number])[];

/** The `playerId` of all who play through the API. */
export const SCRIPT = "script";
