import type { DealtEntry } from "../../../core/engine/game/sync";
import { latestEntryIn } from "../../../core/player/contests";
import { allOf, type FactOf } from "../../../core/player/facts";
import { drawKey } from "../../../core/random/tokens";
import { ledger } from "../../browser";
import { secureRandom } from "../../random";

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

const ticketSlot = (raceId: string) => `${raceId}.ticket`;

/**
 * The idempotency key of the next entry. Tabs agree on one during the countdown, so two that start
 * together get the same entry, and so does a reload after an answer that was lost.
 */
export function ticketFor(raceId: string): string {
  const ticket = ledger.keyTo(ticketSlot(raceId)) ?? drawKey(secureRandom);
  void ledger.keepKey(ticketSlot(raceId), ticket);
  return ticket;
}

export const dropTicket = (raceId: string): void => void ledger.keepKey(ticketSlot(raceId), null);

export function keepEntry(raceId: string, created: DealtEntry, practice: boolean): void {
  const before = entryIn(raceId);
  if (before?.gameId !== created.id)
    void keep({
      raceId,
      gameId: created.id,
      key: created.key,
      number: created.entry,
      attempt: (before?.attempt ?? 0) + 1,
      first: practice && before ? firstTryOf(before) : undefined,
    });
  dropTicket(raceId);
}

/** Gives the key that can take an entry off the standings: the race's, or the entry's own. */
export function removalKeysIn(raceId: string): (entry: number) => string | undefined {
  const own = allOf(ledger.facts, "entered").filter((entry) => entry.raceId === raceId);
  return (number) => ledger.keyTo(raceId) ?? own.find((entry) => entry.number === number)?.key;
}
