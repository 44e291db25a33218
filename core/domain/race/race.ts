import type { Instant } from "../instant";
import { ok, type Result, refused } from "../result";
import { Deadline } from "./deadline";
import { Entries, type Entry, type Standing } from "./entries";

const MOST_ENTRIES = 10_000;
const CLOSED = refused("race_closed", "The race has closed, and takes no more entries.");
const FULL = refused("limit_reached", `A race takes at most ${MOST_ENTRIES} entries.`);

export interface RaceSnapshot {
  readonly closesAt: number;
  readonly entries: readonly Entry[];
}

export class Race {
  readonly #deadline: Deadline;
  readonly #entries: Entries;

  private constructor(deadline: Deadline, entries: Entries) {
    this.#deadline = deadline;
    this.#entries = entries;
  }

  static restore({ closesAt, entries }: RaceSnapshot): Race {
    return new Race(Deadline.at(closesAt), new Entries(entries));
  }

  /** Answers with the number that a new entry gets. */
  admit(now: Instant): Result<number> {
    if (this.isClosed(now)) return CLOSED;
    return this.#entries.count() < MOST_ENTRIES ? ok(this.#entries.count() + 1) : FULL;
  }

  isClosed(now: Instant): boolean {
    return this.#deadline.hasPassed(now);
  }

  standingsAt(now: Instant): Standing[] {
    const entries = this.isClosed(now) ? this.#entries.cutOffBy(this.#deadline) : this.#entries;
    return entries.toStandings();
  }
}
