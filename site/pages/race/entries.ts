import type { CreatedEntry } from "../../../core/contract/types";
import { latestEntryIn } from "../../../core/player/contests";
import type { FactOf } from "../../../core/player/facts";
import { ledger } from "../../browser";

export type Entry = FactOf<"entered">;

export const firstTryOf = ({ first, number }: Entry): number => first ?? number;
export const isPractice = ({ first }: Entry): boolean => first !== undefined;

export const entryIn = (raceId: string): Entry | undefined => latestEntryIn(ledger.facts, raceId);

/** Where it cannot be stored, it rides in the address to outlast a reload. */
async function keep(entry: Omit<Entry, "type" | "id" | "at">): Promise<void> {
  const { raceId, gameId, key, number, attempt, first } = entry;
  if (await ledger.add([{ ...ledger.next("entered", gameId), ...entry }])) return;
  const parts = [gameId, key, number, attempt, first].filter(Boolean);
  history.replaceState(null, "", `/r/${raceId}#!${parts.join(".")}`);
}

export function adoptEntryInAddress(raceId: string): void {
  const [, gameId, key, ...figures] =
    /^#!([\w-]+)\.([\w-]+)\.(\d+)\.(\d+)(?:\.(\d+))?$/.exec(location.hash) ?? [];
  const [number = 0, attempt = 0, first] = figures.filter(Boolean).map(Number);
  if (gameId && key && !entryIn(raceId)) void keep({ raceId, gameId, key, number, attempt, first });
}

export function keepEntry(raceId: string, created: CreatedEntry, practice: boolean): void {
  const before = entryIn(raceId);
  if (before?.gameId === created.id) return;
  void keep({
    raceId,
    gameId: created.id,
    key: created.key,
    number: created.entry,
    attempt: (before?.attempt ?? 0) + 1,
    first: practice && before ? firstTryOf(before) : undefined,
  });
}
