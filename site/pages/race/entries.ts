import type { CreatedEntry } from "../../../core/contract/types";
import { keepKey } from "../../client/keys";
import { isRecord, Stored } from "../../store/item";

const MOST_RACES = 400;

/** This browser's latest entry in a race. */
export interface KeptEntry {
  gameId: string;
  key: string;
  /** Its standing's `entry`. */
  number: number;
  /** 2 for a second entry in the same race. */
  attempt: number;
  /** For practice: the `number` of the try that counts. */
  first?: number | undefined;
}

export const firstTryOf = ({ first, number }: KeptEntry): number => first ?? number;
export const isPractice = ({ first }: KeptEntry): boolean => first !== undefined;

const entries = new Stored("raceEntries", (found) => (isRecord(found) ? found : {}));

const isEntry = (found: unknown): found is KeptEntry =>
  isRecord(found) &&
  typeof found.gameId === "string" &&
  typeof found.key === "string" &&
  typeof found.number === "number" &&
  typeof found.attempt === "number";

function entryInAddress(): KeptEntry | undefined {
  const [, gameId, key, number, attempt, first] =
    /^#!([\w-]+)\.([\w-]+)\.(\d+)\.(\d+)(?:\.(\d+))?$/.exec(location.hash) ?? [];
  if (!gameId || !key) return undefined;
  return {
    gameId,
    key,
    number: Number(number),
    attempt: Number(attempt),
    first: first ? Number(first) : undefined,
  };
}

export function entryIn(raceId: string): KeptEntry | undefined {
  const kept = entries.value[raceId];
  return isEntry(kept) ? kept : entryInAddress();
}

/** Keeps a new entry for a reload: in the browser, or where storage is blocked, in the address. */
export function keepEntry(raceId: string, created: CreatedEntry, practice: boolean): void {
  const [{ id, key, entry: number }, before] = [created, entryIn(raceId)];
  if (before?.gameId === id) return;
  const attempt = (before?.attempt ?? 0) + 1;
  const first = practice && before ? firstTryOf(before) : undefined;
  const entry = { gameId: id, key, number, attempt, first };
  // The game's own page, where its replay is, looks for the key there.
  keepKey(id, key);
  const kept = entries.update((all) =>
    Object.fromEntries([...Object.entries(all), [raceId, entry]].slice(-MOST_RACES)),
  );
  const parts = [id, key, number, attempt, first].filter(Boolean);
  if (!kept) history.replaceState(null, "", `/r/${raceId}#!${parts.join(".")}`);
}
