import { signal } from "@preact/signals";
import { keyTo } from "../../core/player/contests";
import { type Fact, factAbout, type Facts, idOf } from "../../core/player/facts";
import { mergeInto } from "../../core/player/merge";
import type { Database, Writing } from "./database";

/** Games are stored by the first letter of their ids, and other facts by their type. */
const shelfOf = ({ id }: Fact) => id.slice(0, Math.max(1, id.indexOf("/")));

const factsIn = (shelf = "[]") => JSON.parse(shelf) as Fact[];

async function shelve(writing: Writing, name: string, more: readonly Fact[]): Promise<void> {
  const store = writing.objectStore("ledger");
  const facts = new Map(factsIn(await store.get(name)).map((fact) => [fact.id, fact]));
  const news = mergeInto(
    facts,
    more.filter((fact) => shelfOf(fact) === name),
  );
  if (news.length > 0) await store.put(JSON.stringify([...facts.values()]), name);
}

/** All that this browser knows of its player. What cannot be stored lasts until the page closes. */
export class Ledger {
  /** Called with what this page has added. */
  onNews = (_news: readonly Fact[]) => {};
  readonly #facts = new Map<string, Fact>();
  readonly #changes = signal(0);
  /** With whether the server is to hear of each. */
  readonly #unstored = new Map<Fact, boolean>();
  readonly #database: Database;
  readonly #now: () => number;
  readonly #otherTabs: BroadcastChannel | undefined;

  constructor(database: Database, now: () => number, otherTabs?: BroadcastChannel) {
    this.#database = database;
    this.#now = now;
    this.#otherTabs = otherTabs;
    otherTabs?.addEventListener("message", ({ data }: MessageEvent<Fact[]>) => this.#take(data));
  }

  /** A component that reads them is drawn again when they change. */
  get facts(): Facts {
    void this.#changes.value;
    return this.#facts;
  }

  /** Answers with whether there is any storage to read. */
  async load(): Promise<boolean> {
    const shelves = await this.#database.read(["ledger"], (reading) =>
      reading.objectStore("ledger").getAll(),
    );
    this.#take(shelves?.flatMap((shelf) => factsIn(shelf)) ?? []);
    return shelves !== undefined;
  }

  /** Answers with whether the ledger will outlast the page. The server is to hear of all but its own. */
  async add(facts: Iterable<Fact>, from?: "server"): Promise<boolean> {
    const news = this.#take(facts);
    if (!from && news.length > 0) this.onNews(news);
    if (news.length > 0) this.#otherTabs?.postMessage(news);
    for (const fact of news) this.#unstored.set(fact, !from);
    const due = [...this.#unstored.keys()];
    const unsynced = due.filter((fact) => this.#unstored.get(fact)).map(({ id }) => id);
    if (due.length === 0) return true;
    const isStored = await this.#database.write(["ledger", "unsynced"], (writing) =>
      Promise.all([
        ...[...new Set(due.map(shelfOf))].map((name) => shelve(writing, name, due)),
        unsynced.length > 0 && writing.objectStore("unsynced").add(unsynced),
      ]),
    );
    if (isStored) for (const fact of due) this.#unstored.delete(fact);
    return isStored;
  }

  /** Now, unless the clock was set back since the fact with this id. */
  timeAfter(id: string): number {
    return Math.max(this.#now(), (this.#facts.get(id)?.at ?? 0) + 1);
  }

  /** What a fact needs in order to follow the known one on its subject. */
  next<Type extends Fact["type"]>(type: Type, subject: string) {
    const id = idOf(type, subject);
    return { type, id, at: this.timeAfter(id) };
  }

  /** For a game or a duel that the server no longer has. */
  noteGone(id: string): Promise<boolean> {
    const game = factAbout(this.#facts, "played", id);
    if (!game) return this.add([]);
    const ended: Fact[] = game.status === "playing" ? [{ ...game, status: "expired" }] : [];
    return this.add([...ended, { ...this.next("gone", id), at: game.at }]);
  }

  remove(id: string): Promise<boolean> {
    return this.add([{ type: "removed", id, at: this.#now() }]);
  }

  keyTo(slot: string): string | undefined {
    return keyTo(this.facts, slot);
  }

  /** Null gives it up. */
  keepKey(slot: string, key: string | null, isOnThisScreen?: boolean): Promise<boolean> {
    const isKnown = (factAbout(this.#facts, "key", slot)?.key ?? null) === key;
    return this.add(isKnown ? [] : [{ ...this.next("key", slot), key, isOnThisScreen }]);
  }

  #take(facts: Iterable<Fact>): Fact[] {
    const news = mergeInto(this.#facts, facts);
    if (news.length > 0) this.#changes.value = this.#changes.peek() + 1;
    return news;
  }
}
