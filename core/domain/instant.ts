/** A moment, in milliseconds since 1970. The rules are told the time and never ask for it. */
export class Instant {
  readonly #milliseconds: number;

  private constructor(milliseconds: number) {
    this.#milliseconds = milliseconds;
  }

  static at(milliseconds: number): Instant {
    return new Instant(milliseconds);
  }

  /** Never negative, since a room that moves to another machine may find an earlier time there. */
  millisecondsSince(earlier: Instant): number {
    return Math.max(0, this.#milliseconds - earlier.#milliseconds);
  }

  isBefore(other: Instant): boolean {
    return this.#milliseconds < other.#milliseconds;
  }

  toMilliseconds(): number {
    return this.#milliseconds;
  }
}
