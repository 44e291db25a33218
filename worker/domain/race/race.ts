import type { Instant } from "../instant";
import { accept, type Outcome, refuse } from "../outcome";
import { Deadline } from "./deadline";
import { Entries, type Entry, type Standing } from "./entries";

const MOST_ENTRIES = 10_000;
const CLOSED = refuse("race_closed", "The race has closed, and takes no more entries.");
const FULL = refuse("limit_reached", `A race takes at most ${MOST_ENTRIES} entries.`);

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
  admit(now: Instant): Outcome<number> {
    if (this.isClosed(now)) return CLOSED;
    return this.#entries.count() < MOST_ENTRIES ? accept(this.#entries.count() + 1) : FULL;
  }

  isClosed(now: Instant): boolean {
    return this.#deadline.hasPassed(now);
  }

  standingsAt(now: Instant): Standing[] {
    const entries = this.isClosed(now) ? this.#entries.cutOffBy(this.#deadline) : this.#entries;
    return entries.toStandings();
  }
}
