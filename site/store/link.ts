import type { Parting } from "../../core/contract/ledger";
import type { Database } from "./database";

/** A ledger's id, and this device's key to it. */
export interface Pass {
  readonly id: string;
  readonly key: string;
}

export interface Linked extends Pass {
  readonly is: "linked";
  /** The ledger's head, up to which this device has every fact. Null until all have been compared. */
  readonly head: number | null;
  /** The version of each game that the ledger keeps. */
  readonly games: Readonly<Record<string, number>>;
  /** When the cookie was last renewed; or that the one there is to be kept, or else replaced. */
  readonly cookie: number | "adopt" | "replace";
}

/** A device is `new` once it has found no cookie, and until its first finished game. */
export type Link =
  | Linked
  | { readonly is: "new" }
  | { readonly is: "local"; readonly why: Parting | "chosen" };

export const linkTo = (pass: Pass, cookie: Linked["cookie"]): Linked => ({
  is: "linked",
  ...pass,
  head: null,
  games: {},
  cookie,
});

const keyIn = (link: Link | undefined) => (link?.is === "linked" ? link.key : link?.is);

/** The link, and the facts that wait for it. */
export class LinkStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  read(): Promise<Link | undefined> {
    return this.#database.read(["link"], (reading) => reading.objectStore("link").get("link"));
  }

  /** Only if no other tab has linked or unlinked the device meanwhile. Answers with whether it was stored. */
  async change(from: Link | undefined, to: Link): Promise<boolean> {
    let isSame = false;
    const isStored = await this.#database.write(["link"], async (writing) => {
      const store = writing.objectStore("link");
      isSame = keyIn(await store.get("link")) === keyIn(from);
      if (isSame) await store.put(to, "link");
    });
    return isStored && isSame;
  }

  /** `last` is for `settle`. */
  async unsynced(): Promise<{ ids: Set<string>; last: number }> {
    const found = await this.#database.read(["unsynced"], (reading) => {
      const store = reading.objectStore("unsynced");
      return Promise.all([store.getAllKeys(), store.getAll()]);
    });
    return { ids: new Set(found?.[1].flat()), last: found?.[0].at(-1) ?? 0 };
  }

  async settle(last: number): Promise<void> {
    if (last === 0) return;
    await this.#database.erase(["unsynced"], (writing) =>
      writing.objectStore("unsynced").delete(IDBKeyRange.upperBound(last)),
    );
  }
}
