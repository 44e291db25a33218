import { Instant } from "../instant";

/** Long enough to paste the link into a chat, and come back. */
const PATIENCE_MS = 30_000;

/** A party's maker hosts it. While the maker is gone, somebody who is there stands in. */
export class Hosting {
  readonly #handoverAt: Instant;

  private constructor(handoverAt: Instant) {
    this.#handoverAt = handoverAt;
  }

  static of(makerAwaySince: number | null): Hosting {
    return new Hosting(Instant.at((makerAwaySince ?? Infinity) + PATIENCE_MS));
  }

  isHandedOver(now: Instant): boolean {
    return !now.isBefore(this.#handoverAt);
  }

  toMilliseconds(): number {
    return this.#handoverAt.toMilliseconds();
  }
}
