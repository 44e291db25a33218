// Where format 2 kept things. It is all that a page without any of them has to load of it.
import { answerTo } from "../requests";

export interface Storages {
  indexedDB(): IDBFactory;
  localStorage(): Storage;
}

export const GAMES = "edgesweeper.games";
export const HISTORY = "edgesweeper.history";
export const ITEMS = [
  "keys",
  "recent",
  "records",
  "duel-rivals",
  "unfinished-duel",
  "duel-strength",
  "contests",
  "raceEntries",
  "dailyStreak",
  "learning",
  "mistakes",
];

/** Undefined if there is no such database: asking for one must not make it. */
export async function withDatabase<Value>(
  storages: Storages,
  name: string,
  work: (database: IDBDatabase) => Promise<Value>,
): Promise<Value | undefined> {
  const request = storages.indexedDB().open(name);
  request.onupgradeneeded = () => request.transaction?.abort();
  request.onerror = (event) => event.preventDefault();
  const database = await answerTo(request).catch((error: unknown) => {
    if (request.error?.name !== "AbortError") throw error;
  });
  return database ? work(database).finally(() => database.close()) : undefined;
}

async function holdsAnything(database: IDBDatabase): Promise<boolean> {
  const counts = [...database.objectStoreNames].map((name) =>
    answerTo(database.transaction(name).objectStore(name).count()),
  );
  return (await Promise.all(counts)).some(Boolean);
}

/** A tab of an older release may write there again at any time, so every page asks. */
export async function hasFormat2(storages: Storages): Promise<boolean> {
  const hasItems = async () =>
    ITEMS.some((name) => storages.localStorage().getItem(`edgesweeper.${name}`));
  const found = await Promise.allSettled([
    hasItems(),
    withDatabase(storages, GAMES, holdsAnything),
    withDatabase(storages, HISTORY, holdsAnything),
  ]);
  return found.some((answer) => answer.status === "fulfilled" && answer.value);
}
