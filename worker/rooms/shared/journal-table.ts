import { stored } from "./faults";

export type Row = {
  id: number;
  format: number;
  at: number;
  /** What one request did, as JSON. Null where the row only notes a creation or a visit. */
  event: string | null;
  /** The whole record after this row, as JSON, so that waking can start here. */
  snapshot: string | null;
};

/** The one table of a room. Its key is the row id, so that an insert writes no index entry. */
export class JournalTable {
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  exists(): boolean {
    return this.#run("SELECT 1 FROM sqlite_master WHERE name = 'journal'").length > 0;
  }

  create(first: Row): void {
    this.#storage.transactionSync(() => {
      this.#run(
        "CREATE TABLE journal (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, at INTEGER NOT NULL, event TEXT, snapshot TEXT)",
      );
      this.insert(first);
    });
  }

  drop(): void {
    this.#run("DROP TABLE journal");
  }

  insert({ id, format, at, event, snapshot }: Row): void {
    this.#run("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", id, format, at, event, snapshot);
  }

  sinceLastSnapshot(): Row[] {
    const lastSnapshot =
      "SELECT id FROM journal WHERE snapshot IS NOT NULL ORDER BY id DESC LIMIT 1";
    return this.#run(`SELECT * FROM journal WHERE id >= (${lastSnapshot}) ORDER BY id`);
  }

  first(): Row {
    return this.#run("SELECT * FROM journal ORDER BY id LIMIT 1")[0]!;
  }

  all(): Row[] {
    return this.#run("SELECT * FROM journal ORDER BY id");
  }

  events(fromId: number, most: number): Row[] {
    const columns = "id, format, at, event, NULL AS snapshot";
    const query = `SELECT ${columns} FROM journal WHERE id >= ? AND event IS NOT NULL ORDER BY id LIMIT ?`;
    return this.#run(query, fromId, most);
  }

  #run(query: string, ...values: SqlStorageValue[]): Row[] {
    return stored(() => this.#storage.sql.exec<Row>(query, ...values).toArray());
  }
}
