// What every reader gives, and the record of play that is made of it.
import { LIMITS } from "../../contract/limits";
import { refuse } from "../result";

export const REPLAY_LIMITS = {
  bytes: 16 * 1024 * 1024,
  events: 500_000,
  clicks: LIMITS.storedMoves,
  hours: 100 * 24,
} as const;

export const tooMany = (what: keyof typeof REPLAY_LIMITS) =>
  refuse("long_replay", null, `a replay has at most ${REPLAY_LIMITS[what]} ${what}`);

export type Button = "left" | "right" | "chord";

export type MouseEventType =
  | "move"
  | `${"left" | "right" | "middle"}_${"down" | "up"}`
  /** The file does not say which button made it two. */
  | "both_down"
  /** The left button with Shift, which chords. */
  | "shift_down"
  /** A flag from before the recording began. */
  | "flag"
  /** Question marks were switched on or off. */
  | "switch_marks";

export interface MouseEvent {
  type: MouseEventType;
  /** On the file's own clock. */
  atMs: number;
  /** Past both the right and the bottom edge means: somewhere off the board. */
  x: number;
  y: number;
  /** In our own RAWVF, for a click that a mouse would have made otherwise. */
  countedAs?: Button | "nothing";
}

export interface Replay {
  format: "avf" | "evf" | "rmv" | "rawvf";
  layout: string[];
  questionMarks: boolean;
  /** How many mines it takes to lose; 1 where the file does not say. */
  lives?: number;
  /** How the file says that the game ended. */
  stated?: "won" | "lost" | undefined;
  /** Whether a left click on a number chords. */
  leftChords?: boolean;
  /** Written from a record of play: every click counts, and only moves make the trail. */
  fromRecord?: boolean;
  /** Not part of the record, and not to be uploaded unless the player asks. */
  player: string | null;
  events: MouseEvent[];
}

export interface Click {
  /** `none` asks for no move. Off the board, it has the nearest cell. */
  action: "open" | "flag" | "question" | "unmark" | "chord" | "none";
  button: Button;
  row: number;
  column: number;
  /** The game's clock, which is 0 up to the first open. */
  atMs: number;
}

export type TrailPoint = readonly [atMs: number, x: number, y: number];

export interface PlayRecord {
  layout: readonly string[];
  lives?: number;
  clicks: readonly Click[];
  trail?: readonly TrailPoint[];
}

/** How far the pointer went, in pixels. */
export function pathLength(trail: readonly TrailPoint[]): number {
  return trail.reduce((length, [, x, y], index) => {
    const [, fromX, fromY] = trail[index - 1] ?? [0, x, y];
    return length + Math.hypot(x - fromX, y - fromY);
  }, 0);
}
