// Mouse events become clicks, counted as players count them, and a trail.
import { ok, refuse, type Result } from "../result";
import { Buttons } from "./buttons";
import { Covers } from "./covers";
import { CELL_PIXELS } from "./pixels";
import { REPLAY_LIMITS, tooMany } from "./replay";
import type { Button, Click, MouseEvent, PlayRecord, Replay, TrailPoint } from "./replay";

const HOUR_MS = 3_600_000;

/** The play of a replay, up to the click that ends the game. It has nothing about the player. */
export function recordOf(replay: Replay): Result<Required<PlayRecord>> {
  const recorder = new Recorder(replay);
  for (const event of replay.events) {
    if (recorder.covers.isOver && !(replay.fromRecord && event.type === "move")) continue;
    recorder.follow(event);
    if (recorder.clicks.length > REPLAY_LIMITS.clicks) return tooMany("clicks");
    if (recorder.clockMs > REPLAY_LIMITS.hours * HOUR_MS) return tooMany("hours");
  }
  const { layout, lives = 1, stated } = replay;
  const { status, isOver } = recorder.covers;
  if (stated && stated !== status) {
    const played = isOver ? `end in a game that is ${status}` : "leave it unfinished";
    const reason = `this replay says that it was ${stated}, but its clicks ${played}: it is cut short, or has other rules than ours`;
    return refuse("other_result", null, reason);
  }
  return ok({ layout, lives, clicks: recorder.clicks, trail: recorder.trail });
}

class Recorder {
  readonly covers: Covers;
  readonly clicks: Click[] = [];
  readonly trail: TrailPoint[] = [];
  clockMs = 0;

  readonly #replay: Replay;
  readonly #buttons = new Buttons();
  #questionMarks: boolean;
  #startMs = 0;
  /** The cell nearest to where the pointer was last seen. */
  #cell = { row: 0, column: 0 };
  /** A right press that marked nothing, which a chord may yet take back. */
  #idlePress: Click | undefined;

  constructor(replay: Replay) {
    this.covers = new Covers(replay.layout, replay.lives);
    this.#replay = replay;
    this.#questionMarks = replay.questionMarks;
  }

  follow(event: MouseEvent): void {
    if (event.type === "switch_marks") {
      this.#questionMarks = !this.#questionMarks;
      return;
    }
    const { height, width, isStarted } = this.covers;
    if (isStarted) this.clockMs = Math.max(this.clockMs, event.atMs - this.#startMs);
    else this.#startMs = event.atMs;

    const row = Math.floor(event.y / CELL_PIXELS);
    const column = Math.floor(event.x / CELL_PIXELS);
    const isSeen = row < height || column < width || this.#replay.fromRecord;
    if (isSeen) this.#cell = { row: within(row, height), column: within(column, width) };
    this.#click(event, row === this.#cell.row && column === this.#cell.column);

    if (this.#replay.fromRecord) {
      if (event.type === "move") this.trail.push([this.clockMs, event.x, event.y]);
    } else if (this.covers.isUntouched) this.clicks.length = 0;
    else if (this.covers.isStarted && isSeen) this.#trace(event);
  }

  #click(event: MouseEvent, isOnBoard: boolean): void {
    const made = event.type === "flag" ? "right" : this.#buttons.follow(event.type);
    if (made === "left") {
      const chords = this.#replay.leftChords && this.covers.isOpen(this.#cell);
      const action = chords ? "chord" : "open";
      this.#add(event, "left", isOnBoard ? action : "none");
    } else if (made === "right") {
      const action = isOnBoard ? this.covers.nextMark(this.#cell, this.#questionMarks) : "none";
      const click = this.#add(event, "right", action);
      this.#idlePress = action === "none" ? click : undefined;
    } else if (made) {
      if (made === "both") this.#takeBackIdlePress();
      if (isOnBoard) this.#add(event, "chord", "chord");
    }
    if (event.type === "right_up") this.#idlePress = undefined;
  }

  #add({ countedAs }: MouseEvent, button: Button, action: Click["action"]): Click | undefined {
    this.covers.play({ action, ...this.#cell });
    if (countedAs === "nothing") return undefined;
    const click = { action, button: countedAs ?? button, ...this.#cell, atMs: this.clockMs };
    this.clicks.push(click);
    return click;
  }

  #takeBackIdlePress(): void {
    const at = this.#idlePress ? this.clicks.lastIndexOf(this.#idlePress) : -1;
    if (at >= 0) this.clicks.splice(at, 1);
    this.#idlePress = undefined;
  }

  #trace({ x, y }: MouseEvent): void {
    const [, lastX, lastY] = this.trail.at(-1) ?? [];
    if (x !== lastX || y !== lastY) this.trail.push([this.clockMs, x, y]);
  }
}

const within = (index: number, count: number) => Math.min(Math.max(index, 0), count - 1);
