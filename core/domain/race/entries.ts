import { Instant } from "../instant";
import type { Deadline } from "./deadline";

export interface Entry {
  readonly enteredAt: number;
  readonly status: "playing" | "won" | "lost" | "expired";
  readonly elapsedMs: number | null;
  readonly assisted: boolean;
  readonly practice?: boolean | undefined;
  /** It keeps its number, and has no standing. */
  readonly removed?: boolean;
}

export interface Standing extends Entry {
  /** The place in the order of entry, from 1. */
  readonly entry: number;
  readonly rank: number | null;
}

type Attempt = Pick<Entry, "assisted" | "practice"> & { readonly status: string };

export const isRanked = ({ status, assisted, practice }: Attempt): boolean =>
  status === "won" && !assisted && !practice;

const byTime = (one: Entry, other: Entry) => Number(one.elapsedMs) - Number(other.elapsedMs);

const numbered = (entry: Entry, index: number) => ({ ...entry, entry: index + 1, rank: null });

function cutOff(entry: Entry, deadline: Deadline): Entry {
  if (entry.status !== "playing") return entry;
  return {
    ...entry,
    status: "expired",
    elapsedMs: deadline.millisecondsAfter(Instant.at(entry.enteredAt)),
  };
}

export class Entries {
  readonly #inOrder: readonly Entry[];

  constructor(inOrder: readonly Entry[]) {
    this.#inOrder = inOrder;
  }

  count(): number {
    return this.#inOrder.length;
  }

  cutOffBy(deadline: Deadline): Entries {
    return new Entries(this.#inOrder.map((entry) => cutOff(entry, deadline)));
  }

  /** The sort is stable, so equal times stay in order of entry. */
  toStandings(): Standing[] {
    const all = this.#inOrder.map(numbered).filter(({ removed }) => !removed);
    const ranked = all
      .filter(isRanked)
      .toSorted(byTime)
      .map((winner, index) => ({ ...winner, rank: index + 1 }));
    return [...ranked, ...all.filter((entry) => !isRanked(entry))];
  }
}
