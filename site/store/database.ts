// The browser's one IndexedDB database: see docs/storage.md before changing it.
import type { DBSchema, IDBPTransaction, StoreNames } from "idb";
import type { Stamped } from "../../core/contract/commands";
import type { Link } from "./link";
import { answerTo, promised } from "./requests";
import type { SavedGame } from "./saved-game";

/** A game that the server may lack some of, or the key of one that it is to delete. */
export type Errand = "upload" | { readonly deleteWith: string };

interface Schema extends DBSchema {
  /** Facts as JSON, many to a record: 20,000 records would take a second to read. */
  ledger: { key: string; value: string };
  games: { key: string; value: SavedGame };
  /** One write a click, whatever the game's length. They join their game when it is next saved. */
  commands: { key: [id: string, client: string, ref: number]; value: Stamped };
  outbox: { key: string; value: Errand };
  /** The ids of facts that the server may lack, a list for each write. */
  unsynced: { key: number; value: string[] };
  /** How this device stands with its ledger on the server. No backup holds it. */
  link: { key: "link"; value: Link };
}

export type Names = StoreNames<Schema>[];
export type Reading = Pick<IDBPTransaction<Schema, Names, "readonly">, "objectStore">;
export type Writing = Pick<IDBPTransaction<Schema, Names, "readwrite">, "objectStore" | "commit">;

type Work = (writing: Writing) => Promise<unknown>;

const FORMAT = 3;
export const STORES: Names = ["ledger", "games", "commands", "outbox", "unsynced", "link"];

/** Never throws. A connection that has died is opened again, and the work is tried once more. */
export class Database {
  /** Frees space when a write finds none. Answers with whether it did. */
  makeRoom = async () => false;
  /** Once the player is removed, what a page still has in memory must not come back. */
  isSealed = false;
  readonly #factory: () => IDBFactory;
  #opened: Promise<IDBDatabase> | undefined;
  #makingRoom: Promise<boolean> | undefined;

  /** Where storage is blocked, even asking for the factory throws. */
  constructor(factory: () => IDBFactory) {
    this.#factory = factory;
  }

  read<Value>(
    names: Names,
    work: (reading: Reading) => Promise<Value>,
  ): Promise<Value | undefined> {
    return this.#twice((database) =>
      work(promised(database.transaction(names)) as unknown as Reading),
    ).catch(() => undefined);
  }

  /** Answers with whether it was stored. */
  async write(names: Names, work: Work): Promise<boolean> {
    const outcome = await this.#tryWriting(names, work);
    if (outcome !== "full") return outcome === "stored";
    this.#makingRoom ??= this.makeRoom().finally(() => (this.#makingRoom = undefined));
    return (await this.#makingRoom) && this.write(names, work);
  }

  /** For a write that frees space, and so must not wait for room to be made. */
  async erase(names: Names, work: Work): Promise<boolean> {
    return (await this.#tryWriting(names, work)) === "stored";
  }

  async #tryWriting(names: Names, work: Work) {
    if (this.isSealed) return "failed";
    return this.#twice((database) =>
      allOrNothing(database.transaction(names, "readwrite"), work),
    ).then(
      () => "stored",
      (error: Error | null) => (error?.name === "QuotaExceededError" ? "full" : "failed"),
    );
  }

  async #twice<Value>(work: (database: IDBDatabase) => Promise<Value>): Promise<Value> {
    const opened = (this.#opened ??= this.#open());
    try {
      return await work(await opened);
    } catch {
      if (this.#opened === opened) this.#opened = this.#open();
      opened.then((database) => database.close()).catch(() => {});
      return work(await this.#opened);
    }
  }

  async #open(): Promise<IDBDatabase> {
    const request = this.#factory().open("edgesweeper", FORMAT);
    request.onupgradeneeded = () =>
      STORES.map((name) =>
        request.result.createObjectStore(name, { autoIncrement: name === "unsynced" }),
      );
    const database = await answerTo(request);
    // A later release wants to change the format, and an open tab must not keep it waiting.
    database.onversionchange = () => database.close();
    return database;
  }
}

function abortIfActive(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

async function allOrNothing(transaction: IDBTransaction, work: Work): Promise<void> {
  const ended = new Promise<Event>(
    (resolve) => (transaction.oncomplete = transaction.onabort = resolve),
  );
  try {
    await work(promised(transaction) as unknown as Writing);
  } catch (error) {
    // One that has failed by itself names the cause. Its requests only say that it was aborted.
    abortIfActive(transaction);
    throw transaction.error ?? error;
  }
  if ((await ended).type === "abort") throw transaction.error;
}
