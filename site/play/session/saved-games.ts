// The games that this browser plays, in IndexedDB. Where that is blocked, nothing is kept.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { merged } from "../../../core/client/game/move-queue";
import type { SavedReplica } from "../../../core/client/game/replica";
import type { Stamped } from "../../../core/contract/commands";
import type { Cell, PlayedMove } from "../../../core/contract/types";
import type { Trail } from "./trail";

export interface SavedGame extends SavedReplica {
  readonly key: string;
  /** The cell that a board which is tried again first began with. */
  readonly suggestedStart?: Cell | undefined;
  /** For another program's replay: its player's name, or an empty text. It is never uploaded. */
  readonly replayOf?: string | undefined;
  readonly trail?: Trail | undefined;
  /** Of a finished game that others moved in too, or whose mines the room kept. */
  readonly moves?: PlayedMove[] | undefined;
}

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame };
  /** One write a click, whatever the game's length. They join their game when it is next saved. */
  commands: { key: [id: string, client: string, ref: number]; value: Stamped };
  /** The ids of the games that the server may not have all of. */
  unsent: { key: string; value: true };
}

const FORMAT = 2;
const STORES = ["games", "commands", "unsent"] as const;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function withDatabase<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>) {
  try {
    opened ??= openDB<Schema>("edgesweeper.games", FORMAT, {
      upgrade: (database) => STORES.forEach((name) => database.createObjectStore(name)),
      // A later release wants to change the format, and an open tab must not keep it waiting.
      blocking: () => void opened?.then((database) => database.close()),
      terminated: () => (opened = undefined),
    });
    return await work(await opened);
  } catch {
    return undefined;
  }
}

/** Games that this page is deleting, or has. Nothing that is still under way may bring one back. */
const removals = new Set<string>();

export const isBeingRemoved = (id: string): boolean => removals.has(id);

export const markRemoval = (id: string, isOn: boolean): void =>
  void removals[isOn ? "add" : "delete"](id);

const commandsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

/** Opens the database ahead of the first click, so that no write waits for it. */
export const isStorageKept = async (): Promise<boolean> =>
  (await withDatabase(async () => true)) ?? false;

export const saveCommand = (id: string, command: Stamped): Promise<unknown> =>
  withDatabase((database) => {
    const writing = database.transaction(["commands", "unsent"], "readwrite");
    const writes = [
      writing.objectStore("commands").put(command, [id, command.client, command.ref]),
      writing.objectStore("unsent").put(true, id),
    ];
    // The page may be closing, and would not be there to see the transaction out.
    writing.commit();
    return Promise.all([...writes, writing.done]);
  });

const hasUnsent = ({ confirmed, commands }: SavedGame) => {
  const stored = new Map(confirmed?.refs);
  return !confirmed || commands.some(({ client, ref }) => ref > (stored.get(client) ?? 0));
};

/** What other tabs have saved of it is kept, unless this `replaces` it. */
export const saveGame = (game: SavedGame, replaces = false): Promise<unknown> =>
  withDatabase(async (database) => {
    const writing = database.transaction(STORES, "readwrite");
    const [games, commands, unsent] = [
      writing.objectStore("games"),
      writing.objectStore("commands"),
      writing.objectStore("unsent"),
    ];
    const work = async () => {
      const { id } = game;
      const [before, loose] = replaces
        ? []
        : await Promise.all([games.get(id), commands.getAll(commandsOf(id))]);
      const whole = {
        ...game,
        commands: merged(before?.commands ?? [], loose ?? [], game.commands),
      };
      const noted = hasUnsent(whole) ? unsent.put(true, id) : unsent.delete(id);
      await Promise.all([games.put(whole, id), commands.delete(commandsOf(id)), noted]);
    };
    await Promise.all([work(), writing.done]);
  });

export const loadGame = (id: string): Promise<SavedGame | undefined> =>
  withDatabase(async (database) => {
    const reading = database.transaction(["games", "commands"]);
    const [game, loose] = await Promise.all([
      reading.objectStore("games").get(id),
      reading.objectStore("commands").getAll(commandsOf(id)),
    ]);
    return game && { ...game, commands: merged(game.commands, loose) };
  });

export const removeGame = (id: string): Promise<unknown> =>
  withDatabase((database) =>
    Promise.all([
      database.delete("games", id),
      database.delete("commands", commandsOf(id)),
      database.delete("unsent", id),
    ]),
  );

export const unsentGameIds = async (): Promise<string[]> =>
  (await withDatabase((database) => database.getAllKeys("unsent"))) ?? [];

export const savedGameIds = async (): Promise<string[]> =>
  (await withDatabase((database) => database.getAllKeys("games"))) ?? [];

/** Adds games from a backup, where this browser has less of them. It throws if they are not stored. */
export async function addGames(games: readonly SavedGame[]): Promise<void> {
  const isStored = await withDatabase(async (database) => {
    const { store, done } = database.transaction("games", "readwrite");
    async function add(game: SavedGame) {
      const known = await store.get(game.id);
      if (!known || known.commands.length < game.commands.length) await store.put(game, game.id);
    }
    return Promise.all([...games.map(add), done]);
  });
  if (!isStored) throw new Error("The games could not be stored.");
}
