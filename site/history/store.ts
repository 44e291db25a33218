// The history, in IndexedDB. Reading 20,000 records one by one takes a browser about a second, so
// they are kept in some sixty lists, by the first letter of their ids.
import { type DBSchema, openDB } from "idb";
import { fullerOf, type Summary } from "./summary";

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary[] };
}

const FORMAT = 2;

const open = () =>
  openDB<Schema>("edgesweeper.history", FORMAT, {
    upgrade: (database) => database.createObjectStore("summaries"),
  });

const listOf = (id: string) => id.slice(0, 1);

/** Changes the lists that hold these ids, all or none of them. `edit` says whether it did anything. */
async function change(
  ids: readonly string[],
  edit: (byId: Map<string, Summary>) => boolean,
): Promise<void> {
  const database = await open();
  const { store, done } = database.transaction("summaries", "readwrite");
  const work = async () => {
    const names = [...new Set(ids.map(listOf))];
    const lists = await Promise.all(names.map((name) => store.get(name)));
    const byId = new Map(
      lists.flatMap((list) => list ?? []).map((summary) => [summary.id, summary]),
    );
    if (!edit(byId)) return;
    const all = [...byId.values()];
    await Promise.all(
      names.map((name) =>
        store.put(
          all.filter(({ id }) => listOf(id) === name),
          name,
        ),
      ),
    );
  };
  await Promise.all([work(), done]).finally(() => database.close());
}

/** A finished game keeps the date that it was first kept with. */
export const keepSummary = (summary: Summary): Promise<void> =>
  change([summary.id], (byId) => {
    const known = byId.get(summary.id);
    byId.set(
      summary.id,
      known?.status === summary.status ? { ...known, ...summary, at: known.at } : summary,
    );
    return true;
  });

/** Adds what is new, and makes no doubles. Answers with how many were new. */
export async function mergeSummaries(summaries: readonly Summary[]): Promise<number> {
  let added = 0;
  await change(
    summaries.map(({ id }) => id),
    (byId) => {
      const before = byId.size;
      const news = summaries.filter(
        (summary) => fullerOf(byId.get(summary.id), summary) === summary,
      );
      for (const summary of news) byId.set(summary.id, summary);
      added = byId.size - before;
      return news.length > 0;
    },
  );
  return added;
}

export const forgetSummary = (id: string): Promise<void> => change([id], (byId) => byId.delete(id));

/** The oldest first. */
export async function loadSummaries(): Promise<Summary[]> {
  const database = await open();
  const lists = await database.getAll("summaries").finally(() => database.close());
  return lists.flat().sort((one, other) => one.at - other.at);
}
