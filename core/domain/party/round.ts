import { Instant } from "../instant";

/** Longer than a page with no socket takes to hear of it. */
const COUNTDOWN_MS = 4000;
export const LONGEST_ROUND_SECONDS = 3600;

export interface RoundTimes {
  readonly startsAt: number;
  readonly endsAt: number;
}

/** A minute, and another for every ten mines. */
export const usualSeconds = (mines: number): number =>
  Math.min(60 * (1 + Math.floor(mines / 10)), LONGEST_ROUND_SECONDS);

const earlier = (one: Instant, other: Instant) => (one.isBefore(other) ? one : other);

/** When a round starts and ends. Its phase follows from the time, so nothing has to tick. */
export class Round {
  readonly #start: Instant;
  readonly #end: Instant;

  private constructor(start: Instant, end: Instant) {
    this.#start = start;
    this.#end = end;
  }

  static announced(now: Instant, seconds: number): Round {
    const startsAt = now.toMilliseconds() + COUNTDOWN_MS;
    return Round.restore({ startsAt, endsAt: startsAt + seconds * 1000 });
  }

  static restore({ startsAt, endsAt }: RoundTimes): Round {
    return new Round(Instant.at(startsAt), Instant.at(endsAt));
  }

  phaseAt(now: Instant): "countdown" | "playing" | "ended" {
    if (now.isBefore(this.#start)) return "countdown";
    return now.isBefore(this.#end) ? "playing" : "ended";
  }

  stopped(now: Instant): Round {
    return new Round(earlier(this.#start, now), earlier(this.#end, now));
  }

  toSnapshot(): RoundTimes {
    return { startsAt: this.#start.toMilliseconds(), endsAt: this.#end.toMilliseconds() };
  }
}
