import type { Dimensions } from "../../core/contract/levels";
import { isRecord, Stored } from "../store/item";

const MOST_KEPT = 200;

/** A race or a party that this browser made or played in. */
export interface KeptContest extends Dimensions {
  kind: "race" | "party";
  id: string;
  /** When it was first made or joined here. */
  at: number;
  isMaker: boolean;
}

const isContest = (found: unknown): found is KeptContest =>
  isRecord(found) &&
  (found.kind === "race" || found.kind === "party") &&
  typeof found.id === "string" &&
  [found.at, found.height, found.width, found.mines].every(Number.isFinite);

const contests = new Stored("contests", (found) =>
  Array.isArray(found) ? found.filter(isContest) : [],
);

/** The latest first. A component that calls it is drawn again when the list changes. */
export const keptContests = (): readonly KeptContest[] => contests.value;

export const addressOf = ({ kind, id }: KeptContest): string =>
  `/${kind === "race" ? "r" : "p"}/${encodeURIComponent(id)}`;

export function keepContest(
  kind: KeptContest["kind"],
  { id, height, width, mines }: Dimensions & { id: string },
  isMaker: boolean,
): void {
  if (contests.peek().some((known) => known.id === id)) return;
  const contest = { kind, id, at: Date.now(), isMaker, height, width, mines };
  contests.update((all) => [contest, ...all].slice(0, MOST_KEPT));
}

export function forgetContest(id: string): void {
  if (contests.peek().some((known) => known.id === id))
    contests.update((all) => all.filter((known) => known.id !== id));
}
