// What the readers of binary replays share.
import { badSize, rowsOf } from "../mines";
import { ok, refuse, type Result, type Unreadable } from "../result";
import type { Replay } from "./replay";

/** A replay whose board is read. Its play is read only on demand, and may still be refused. */
export interface OpenedReplay {
  layout: string[];
  readPlay(): Omit<Replay, "layout" | "format">;
}

/** Ends a reading from any depth. It never leaves `attempt`. */
class Stop extends Error {
  constructor(readonly unreadable: Unreadable) {
    super(unreadable.refusal.message);
  }
}

export function stop(unreadable: Unreadable): never {
  throw new Stop(unreadable);
}

export function attempt<Value>(read: () => Value): Result<Value> {
  try {
    return ok(read());
  } catch (error) {
    if (error instanceof Stop) return error.unreadable;
    throw error;
  }
}

/** Reads a file from front to back. Numbers are big-endian. */
export class Bytes {
  readonly #bytes: Uint8Array;
  readonly #format: string;
  #at = 0;

  constructor(bytes: Uint8Array, format: string) {
    this.#bytes = bytes;
    this.#format = format;
  }

  damaged(reason: string): never {
    stop(refuse("bad_replay", null, `this ${this.#format} replay is damaged: ${reason}`));
  }

  unknownEvent(code: number): never {
    this.damaged(`it has an event of the unknown type ${code}`);
  }

  /** What is left, without moving on. */
  rest(): Uint8Array {
    return this.#bytes.subarray(this.#at);
  }

  skip(length: number): void {
    this.#at += length;
    if (length < 0 || this.#at > this.#bytes.length) this.damaged("it ends too soon");
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  unsigned(length: number): number {
    this.skip(length);
    let value = 0;
    for (let at = this.#at - length; at < this.#at; at++) value = value * 256 + this.#bytes[at]!;
    return value;
  }

  signed(length: number): number {
    return withSign(this.unsigned(length), length * 8);
  }

  /** The bytes before the next `end`, which is passed too. */
  until(end: number): Uint8Array {
    const taken = this.take(this.#bytes.indexOf(end, this.#at) - this.#at);
    this.skip(1);
    return taken;
  }

  /** A layout from a list of mines, each read by `next`. */
  mineList(
    height: number,
    width: number,
    count: number,
    next: () => { row: number; column: number },
  ): string[] {
    checkSize(height, width);
    const mines = new Set<number>();
    while (mines.size < count) {
      const { row, column } = next();
      if (row < 0 || row >= height || column < 0 || column >= width)
        this.damaged("a mine is off the board");
      if (mines.has(row * width + column)) this.damaged("a mine is listed twice");
      mines.add(row * width + column);
    }
    return rowsOf(height, width, (cell) => mines.has(cell));
  }
}

export const withSign = (value: number, bits: number): number =>
  (value << (32 - bits)) >> (32 - bits);

export function checkSize(height: number, width: number): void {
  const wrong = badSize(height, width);
  if (wrong) stop(wrong);
}

const MAX_NAME_LENGTH = 255;

/** Older programs write a name in the player's code page, and do not say which. It is left out. */
export const nameOf = (bytes: Uint8Array): string | null =>
  tidyName(new TextDecoder().decode(bytes));

export const tidyName = (name: string): string | null =>
  name.includes("\uFFFD")
    ? null
    : name
        .slice(0, MAX_NAME_LENGTH)
        .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "")
        .trim() || null;
