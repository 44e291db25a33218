import { refuse } from "../result";
import { stop } from "./bytes";
import { CELL_PIXELS } from "./pixels";
import { REPLAY_LIMITS, tooMany, type MouseEvent, type MouseEventType } from "./replay";

/** The types that EVF and RMV both number from 1. */
export const NUMBERED_EVENTS: readonly (MouseEventType | undefined)[] = [
  undefined,
  "move",
  "left_down",
  "left_up",
  "right_down",
  "right_up",
  "middle_down",
  "middle_up",
];

/** Gathers a file's mouse events, within the limit and at our scale. */
export class EventList {
  readonly events: MouseEvent[] = [];
  readonly #cellPixels: number;

  constructor(cellPixels: number) {
    if (!(cellPixels >= 1)) stop(refuse("bad_replay", null, "the replay's cells have no size"));
    this.#cellPixels = cellPixels;
  }

  add(type: MouseEventType, atMs: number, x: number, y: number): MouseEvent {
    const scaled = (pixels: number) => (pixels * CELL_PIXELS) / this.#cellPixels;
    const event = { type, atMs, x: scaled(x), y: scaled(y) };
    if (this.events.push(event) > REPLAY_LIMITS.events) stop(tooMany("events"));
    return event;
  }
}

/** In the modes that EVF and RMV number so, chords or flags go on by themselves. */
export function checkMode(mode: number): void {
  if (mode < 11 || mode > 16) return;
  stop(
    refuse("other_replay", null, "this replay is of a recursive mode, whose rules are not ours"),
  );
}
