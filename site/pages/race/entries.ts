import type { CreatedEntry } from "../../../worker/contract/types";
import { keepKey } from "../../client/keys";
import { isRecord, Stored } from "../../client/storage";

const MOST_RACES = 400;

/** This browser's latest entry in a race. */
export interface Entry {
  gameId: string;
  key: string;
  /** Its standing's `entry`. */
  number: number;
  /** 2 for a second entry in the same race. */
  attempt: number;
}

const entries = new Stored("raceEntries", (found) => (isRecord(found) ? found : {}));

const isEntry = (found: unknown): found is Entry =>
  isRecord(found) &&
  typeof found.gameId === "string" &&
  typeof found.key === "string" &&
  typeof found.number === "number" &&
  typeof found.attempt === "number";

function entryInAddress(): Entry | undefined {
  const [, gameId, key, number, attempt] =
    /^#!([\w-]+)\.([\w-]+)\.(\d+)\.(\d+)$/.exec(location.hash) ?? [];
  if (!gameId || !key) return undefined;
  return { gameId, key, number: Number(number), attempt: Number(attempt) };
}

export function entryIn(raceId: string): Entry | undefined {
  const kept = entries.get()[raceId];
  return isEntry(kept) ? kept : entryInAddress();
}

/** Keeps a new entry for a reload: in the browser, or where storage is blocked, in the address. */
export function keepEntry(raceId: string, { id, key, entry: number }: CreatedEntry): Entry {
  const attempt = (entryIn(raceId)?.attempt ?? 0) + 1;
  const entry = { gameId: id, key, number, attempt };
  // The game's own page, where its replay is, looks for the key there.
  keepKey(id, key);
  const kept = entries.update((all) =>
    Object.fromEntries([...Object.entries(all), [raceId, entry]].slice(-MOST_RACES)),
  );
  if (!kept) history.replaceState(null, "", `/r/${raceId}#!${id}.${key}.${number}.${attempt}`);
  return entry;
}
