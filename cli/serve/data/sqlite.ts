import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type Database from "libsql";
import { codeOf } from "../../failure";

/** Statements on one database, which they call `file`. */
export interface Sql {
  all<Row>(statement: string): Row[];
  run(statement: string, ...values: string[]): void;
}

let connection: Database.Database | undefined;

/** Loaded late: it is a native module, which most commands never need. */
export function loadSqlite(): Database.Database {
  const load: (name: "libsql") => typeof Database = createRequire(import.meta.url);
  return (connection ??= new (load("libsql"))(":memory:", { timeout: 2000 }));
}

const SQL: Sql = {
  all: <Row>(statement: string) => loadSqlite().prepare(statement).all() as Row[],
  run: (statement, ...values) => void loadSqlite().prepare(statement).run(values),
};

/** Attached, because libsql closes a connection's files only when its statements are collected. */
function attached<Value>(path: string, mode: string, work: (sql: Sql) => Value): Value {
  const address = `${pathToFileURL(path).href.replaceAll("'", "%27")}?${mode}`;
  loadSqlite().exec(`ATTACH '${address}' AS file`);
  try {
    return work(SQL);
  } finally {
    loadSqlite().exec("DETACH file");
  }
}

/** Takes no lock, makes no file, and does not see the write-ahead log. */
export const withoutLog = <Value>(path: string, work: (sql: Sql) => Value): Value =>
  attached(path, "mode=ro&immutable=1", work);

/** For a database that nothing else has open. Its log is folded into it, and removed. */
export const withWriting = <Value>(path: string, work: (sql: Sql) => Value): Value =>
  attached(path, "mode=rw", work);

export const isDamage = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB)/.test(String(codeOf(error)));

export const logOf = (path: string): string => `${path}-wal`;
/** The files that SQLite keeps beside a database while it is open, and leaves in a crash. */
export const companionsOf = (path: string): string[] => [logOf(path), `${path}-shm`];
