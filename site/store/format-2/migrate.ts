// Moves what formats 1 and 2 stored into today's database. The old databases are emptied, and neither
// upgraded nor deleted, so a tab of an older release goes on working, and the next page takes what it adds.
// Nothing is removed before it is stored anew, and a run that is cut short can be made again.
import { type IDBPDatabase, wrap } from "idb";
import { merged } from "../../../core/client/game/move-queue";
import type { Stamped } from "../../../core/contract/commands";
import { isRemoved } from "../../../core/player/facts";
import type { GameStore } from "../games";
import type { Ledger } from "../ledger";
import type { SavedGame } from "../saved-game";
import { factsOfFormat2 } from "./facts";
import { GAMES, HISTORY, ITEMS, type Storages, withDatabase } from "./leftovers";
import { type Ownership, ownershipOf } from "./played";

interface Stores {
  readonly ledger: Ledger;
  readonly games: GameStore;
}

const GAMES_A_WRITE = 200;
/** Set once the old totals are carried over. Later ones would count the same games again. */
const CARRIED = "edgesweeper.carried";

const commandsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

const withOld = <Value>(
  storages: Storages,
  name: string,
  work: (old: IDBPDatabase) => Promise<Value>,
) => withDatabase(storages, name, (database) => work(wrap(database)));

async function stored(writing: Promise<boolean>): Promise<void> {
  if (!(await writing)) throw new Error("The storage is full or blocked.");
}

function valueIn(text: string | null): unknown {
  try {
    const { format, value } = JSON.parse(text ?? "") as { format: unknown; value: unknown };
    return format === 1 ? value : undefined;
  } catch {
    return undefined;
  }
}

async function readGames(old: IDBPDatabase, ids: readonly string[]) {
  const reading = old.transaction(["games", "commands"]);
  const read = async (id: string) => {
    const [game, loose] = await Promise.all([
      reading.objectStore("games").get(id) as Promise<SavedGame | undefined>,
      reading.objectStore("commands").getAll(commandsOf(id)) as Promise<Stamped[]>,
    ]);
    return { id, game, loose };
  };
  return Promise.all(ids.map(read));
}

/** The games, a few at a time. One that was moved before may have new commands and no record. */
async function* batchesIn(old: IDBPDatabase) {
  const [games, commands, unsent] = await Promise.all(
    ["games", "commands", "unsent"].map((name) => old.getAllKeys(name)),
  );
  const ofCommands = (commands as [string][]).map(([id]) => id);
  const ids = [...new Set([...games!, ...unsent!, ...ofCommands] as string[])];
  while (ids.length > 0) yield await readGames(old, ids.splice(0, GAMES_A_WRITE));
}

async function ownershipsIn(old: IDBPDatabase): Promise<Map<string, Ownership>> {
  const ownerships = new Map<string, Ownership>();
  for await (const batch of batchesIn(old))
    for (const { id, game } of batch) if (game) ownerships.set(id, ownershipOf(game));
  return ownerships;
}

/** Only what was read is removed, so a move that an old tab makes meanwhile stays for the next page. */
async function forget(old: IDBPDatabase, moved: Awaited<ReturnType<typeof readGames>>) {
  const writing = old.transaction(["games", "commands", "unsent"], "readwrite");
  const games = writing.objectStore("games");
  async function remove({ id, game, loose }: (typeof moved)[number]) {
    const latest = (await games.get(id)) as SavedGame | undefined;
    if (latest?.commands.length !== game?.commands.length) return;
    await Promise.all([
      games.delete(id),
      writing.objectStore("unsent").delete(id),
      ...loose.map(({ client, ref }) => writing.objectStore("commands").delete([id, client, ref])),
    ]);
  }
  await Promise.all([...moved.map(remove), writing.done]);
}

async function moveGames(old: IDBPDatabase, { ledger, games }: Stores): Promise<void> {
  for await (const batch of batchesIn(old)) {
    const whole: SavedGame[] = [];
    for (const { id, game, loose } of batch) {
      const base = game ?? (await games.load(id));
      if (base && !isRemoved(ledger.facts, id))
        whole.push({ ...base, commands: merged(base.commands, loose) });
    }
    await stored(games.merge(whole));
    await forget(old, batch);
  }
}

async function forgetSummaries(old: IDBPDatabase, moved: readonly unknown[]): Promise<void> {
  const texts = new Set(moved.map((summary) => JSON.stringify(summary)));
  const { store, done } = old.transaction("summaries", "readwrite");
  async function thin(name: IDBValidKey) {
    const list = (await store.get(name)) as unknown[];
    const rest = list.filter((summary) => !texts.has(JSON.stringify(summary)));
    await (rest.length > 0 ? store.put(rest, name) : store.delete(name));
  }
  await Promise.all([store.getAllKeys().then((names) => Promise.all(names.map(thin))), done]);
}

/** Another tab may be at it too. It removes in the opposite order, so totals never come without their games. */
export async function migrate(storages: Storages, stores: Stores, now: number): Promise<void> {
  const ownerships = (await withOld(storages, GAMES, ownershipsIn)) ?? new Map();
  const lists = await withOld(storages, HISTORY, (old) => old.getAll("summaries"));
  const summaries: unknown[] = lists?.flat() ?? [];
  const local = storages.localStorage();
  const texts = new Map(ITEMS.map((name) => [name, local.getItem(`edgesweeper.${name}`)]));
  const items = new Map([...texts].map(([name, text]) => [name, valueIn(text)]));
  if (local.getItem(CARRIED)) items.delete("records");

  await stored(stores.ledger.add(factsOfFormat2({ items, summaries, ownerships }, now)));
  for (const [name, text] of texts)
    if (local.getItem(`edgesweeper.${name}`) === text) local.removeItem(`edgesweeper.${name}`);
  local.setItem(CARRIED, "true");
  await withOld(storages, HISTORY, (old) => forgetSummaries(old, summaries));
  await withOld(storages, GAMES, (old) => moveGames(old, stores));
}
