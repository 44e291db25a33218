import { Instant } from "../instant";

/** The total grows with the square of the hits, which is what makes blind clicking lose. */
const MS_A_HIT = 3000;

/** How long a mine stops a player in a race round. */
export class Freeze {
  readonly #milliseconds: number;

  private constructor(milliseconds: number) {
    this.#milliseconds = milliseconds;
  }

  static after(hits: number): Freeze {
    return new Freeze(hits * MS_A_HIT);
  }

  endingFrom(now: Instant): Instant {
    return Instant.at(now.toMilliseconds() + this.#milliseconds);
  }
}
