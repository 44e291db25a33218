// Reads databases that workerd may have open. SQLite is only ever given a copy of such a one:
// workerd does not wait for a lock, and deletes a room's file under whoever else has it open.
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeOf } from "../../failure";
import { companionsOf, isDamage, logOf, type Sql, withoutLog, withWriting } from "./sqlite";
import { EMPTY_BYTES } from "./workerd-files";

/** They change whenever SQLite begins the log anew. */
const LOG_HEADER_BYTES = 32;
const MOST_TRIES = 100;

function bytesOf(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return Buffer.alloc(0);
    throw error;
  }
}

export const sizeOf = (path: string): number =>
  statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Changes whenever the file does. */
export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.size} ${stats?.mtimeMs}`;
}

/** Whatever reaches a database is in its log too, unless that was begun anew: then it is read again. */
function readTogether(path: string): { database: Buffer; log: Buffer } {
  const headerOf = (log: Buffer) => log.subarray(0, LOG_HEADER_BYTES);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const stamp = stampOf(path);
    const header = headerOf(bytesOf(logOf(path)));
    const database = bytesOf(path);
    const log = bytesOf(logOf(path));
    const isSameLog = [log, bytesOf(logOf(path))].every((read) => header.equals(headerOf(read)));
    if (isSameLog && stamp === stampOf(path)) return { database, log };
  }
  throw new Error(`${path} changes too fast to be read`);
}

export function removeDatabase(path: string): void {
  for (const file of [path, ...companionsOf(path)]) rmSync(file, { force: true });
}

/** Copies a database as its last whole transaction left it, to one file unless it is damaged. */
export function copyDatabase(path: string, copy: string): void {
  const { database, log } = readTogether(path);
  removeDatabase(copy);
  writeFileSync(copy, database);
  if (log.length === 0) return;
  writeFileSync(logOf(copy), log);
  try {
    withWriting(copy, (sql) => sql.run("PRAGMA file.synchronous = OFF"));
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
}

/** Reads a database with all that is in its log, and changes nothing. */
export function inspect<Value>(path: string, work: (sql: Sql) => Value): Value {
  const folder = mkdtempSync(join(tmpdir(), "edgesweeper-"));
  try {
    const copy = join(folder, "copy.sqlite");
    copyDatabase(path, copy);
    return withoutLog(copy, work);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const hasNoTable = (sql: Sql) => sql.all("SELECT 1 FROM file.sqlite_master").length === 0;

/** Whether it is missing, or a sound database with no table. Anything else may be worth keeping. */
export function isEmpty(path: string): boolean {
  try {
    if (sizeOf(path) > EMPTY_BYTES) return false;
    return (sizeOf(logOf(path)) > 0 ? inspect : withoutLog)(path, hasNoTable);
  } catch (error) {
    if (!existsSync(path)) return true;
    if (isDamage(error)) return false;
    throw error;
  }
}

const failsCheck = (sql: Sql) =>
  sql.all<{ quick_check: string }>("PRAGMA file.quick_check(1)")[0]?.quick_check !== "ok";

/** Whether SQLite finds its structure broken. What is in the rows is not judged. */
export function isDamaged(path: string): boolean {
  try {
    return existsSync(path) && inspect(path, failsCheck);
  } catch (error) {
    if (isDamage(error)) return true;
    throw error;
  }
}
