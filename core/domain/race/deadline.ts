import { Instant } from "../instant";

const DAY_MS = 86_400_000;
export const RACE_DAYS = 7;

/** When a race closes. */
export class Deadline {
  readonly #closesAt: Instant;

  private constructor(closesAt: Instant) {
    this.#closesAt = closesAt;
  }

  static at(milliseconds: number): Deadline {
    return new Deadline(Instant.at(milliseconds));
  }

  static amongFriends(now: Instant): Deadline {
    return Deadline.at(now.toMilliseconds() + RACE_DAYS * DAY_MS);
  }

  hasPassed(now: Instant): boolean {
    return !now.isBefore(this.#closesAt);
  }

  millisecondsAfter(start: Instant): number {
    return this.#closesAt.millisecondsSince(start);
  }

  toMilliseconds(): number {
    return this.#closesAt.toMilliseconds();
  }
}
