/** Shares of the limit on open files. workerd exits if it ever has none left. */
const [CROWDED_AT, FULL_AT] = [0.7, 0.9];
/** A room that was used this lately is awake, and opens no file. */
const AWAKE_MS = 8000;
const IN_PLAY_MS = 60 * 60 * 1000;
const MOST_REMEMBERED = 50_000;

/** Decides which rooms may be woken, and keeps the last files for the games in play. */
export class Capacity {
  readonly #shareInUse: () => number;
  /** When each room last answered, the longest ago first. */
  readonly #usedAt = new Map<string, number>();

  constructor(shareInUse: () => number) {
    this.#shareInUse = shareInUse;
  }

  /** Then no room is to be made. */
  isCrowded(): boolean {
    return this.#shareInUse() >= CROWDED_AT;
  }

  isFull(): boolean {
    return this.#shareInUse() >= FULL_AT;
  }

  admits(room: string | null): boolean {
    if (room === null) return !this.isFull();
    const idleMs = performance.now() - (this.#usedAt.get(room) ?? -Infinity);
    if (this.isFull()) return idleMs < AWAKE_MS;
    return idleMs < IN_PLAY_MS || !this.isCrowded();
  }

  noteUse(room: string): void {
    this.#usedAt.delete(room);
    this.#usedAt.set(room, performance.now());
    if (this.#usedAt.size > MOST_REMEMBERED) this.#usedAt.delete(this.#usedAt.keys().next().value!);
  }
}
