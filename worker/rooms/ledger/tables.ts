import { LEDGER, type PackedGame } from "../../../core/contract/ledger";
import type { Fact } from "../../../core/player/facts";
import { mergeInto } from "../../../core/player/merge";
import { shelfNumberOf } from "../../../core/player/shelves";
import { stored } from "../shared/faults";

/** Each fact with the `head` that it came in at. */
type Shelved = [head: number, fact: Fact][];

const ANSWER_CHARACTERS = 500_000;
/** A row holds 2 MB. */
const SHELF_BYTES = 1_900_000;

/** A ledger's facts and games. A game costs one row: its shelf is written anew, with no index. */
export class LedgerTables {
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  create(): void {
    this.#run(
      "CREATE TABLE shelves (number INTEGER PRIMARY KEY, head INTEGER NOT NULL, count INTEGER NOT NULL, size INTEGER NOT NULL, facts TEXT NOT NULL)",
    );
    this.#run(
      "CREATE TABLE games (id TEXT PRIMARY KEY, version INTEGER NOT NULL, text TEXT NOT NULL) WITHOUT ROWID",
    );
  }

  drop(): void {
    for (const table of ["shelves", "games"]) this.#run(`DROP TABLE ${table}`);
  }

  /** `head` is the time of the latest change, and never the same twice. */
  totals() {
    return this.#run<{ head: number; count: number; size: number }>(
      "SELECT ifnull(max(head), 0) AS head, total(count) AS count, total(size) AS size FROM shelves",
    )[0]!;
  }

  /** A page of the facts that came after this head. */
  factsAfter(after: number, from: number): { facts: string; next: number | null } {
    const query = "SELECT number FROM shelves WHERE number >= ? AND head > ? ORDER BY number";
    const texts: string[] = [];
    let size = 0;
    for (const { number } of this.#run<{ number: number }>(query, from, after)) {
      if (size >= ANSWER_CHARACTERS) return { facts: `[${texts.join()}]`, next: number };
      const news = this.#shelf(number).filter(([head]) => head > after);
      for (const text of news.map(([, fact]) => JSON.stringify(fact))) {
        texts.push(text);
        size += text.length;
      }
    }
    return { facts: `[${texts.join()}]`, next: null };
  }

  /** Answers with whether there was room for all of them. What it has already writes nothing. */
  add(facts: readonly Fact[]): boolean {
    const totals = this.totals();
    const head = Math.max(Date.now(), totals.head + 1);
    const isFull = totals.size >= LEDGER.mostCharacters;
    // A deletion needs no room.
    const taken = isFull ? facts.filter(({ type }) => type === "removed") : facts;
    const byShelf = new Map<number, Fact[]>();
    for (const fact of taken) {
      const number = shelfNumberOf(fact);
      (byShelf.get(number) ?? byShelf.set(number, []).get(number)!).push(fact);
    }
    const fits = [...byShelf].map(([number, more]) => this.#shelve(number, more, head));
    return taken.length === facts.length && fits.every(Boolean);
  }

  versions(): Record<string, number> {
    const games = this.#run<{ id: string; version: number }>("SELECT id, version FROM games");
    return Object.fromEntries(games.map(({ id, version }) => [id, version]));
  }

  game(id: string): PackedGame | undefined {
    return this.#run<{ id: string; version: number; text: string }>(
      "SELECT * FROM games WHERE id = ?",
      id,
    )[0];
  }

  keepGames(games: readonly PackedGame[], drop: readonly string[]): void {
    for (const id of drop) this.#run("DELETE FROM games WHERE id = ?", id);
    for (const { id, version, text } of games) {
      const versions = new Map(Object.entries(this.versions()));
      const hasRoom = versions.has(id) || versions.size < LEDGER.mostGames;
      if (hasRoom && version > (versions.get(id) ?? -1))
        this.#run("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", id, version, text);
    }
  }

  #shelf(number: number): Shelved {
    const [row] = this.#run<{ facts: string }>(
      "SELECT facts FROM shelves WHERE number = ?",
      number,
    );
    return row ? (JSON.parse(row.facts) as Shelved) : [];
  }

  #shelve(number: number, more: readonly Fact[], head: number): boolean {
    const before = this.#shelf(number);
    const heads = new Map(before.map(([since, fact]) => [fact, since]));
    const facts = new Map(before.map(([, fact]) => [fact.id, fact]));
    if (mergeInto(facts, more).length === 0) return true;
    const text = JSON.stringify([...facts.values()].map((fact) => [heads.get(fact) ?? head, fact]));
    if (new TextEncoder().encode(text).length > SHELF_BYTES) return false;
    const query = "INSERT OR REPLACE INTO shelves VALUES (?, ?, ?, ?, ?)";
    this.#run(query, number, head, facts.size, text.length, text);
    return true;
  }

  #run<Row extends Record<string, SqlStorageValue>>(query: string, ...values: SqlStorageValue[]) {
    return stored(() => this.#storage.sql.exec<Row>(query, ...values).toArray());
  }
}
