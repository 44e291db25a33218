// All that is known here of how workerd stores rooms. None of it is promised, so
// test/server/workerd-files.test.ts holds each fact against the installed workerd.
import { createHash, createHmac } from "node:crypto";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { Sql } from "./sqlite";

/** Storage is filed under this name, so it must never change. */
export const WORKER_NAME = "edgesweeper";
const PREFIX = `${WORKER_NAME}-`;

export interface Kind {
  /** The Durable Object's class. */
  className: string;
  /** It holds a database for each room. */
  folder: string;
  /** The database that says when each room is next to be woken. */
  alarms: string;
}

/** The one list of the kinds of room. workerd makes a folder for each class in wrangler.toml. */
export const kindsIn = (dataDir: string): Kind[] =>
  readdirSync(dataDir, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && entry.name.startsWith(PREFIX))
    .map(({ name }) => name)
    .filter((name) => !name.includes("."))
    .sort()
    .map((name) => ({
      className: name.slice(PREFIX.length),
      folder: join(dataDir, name),
      alarms: join(dataDir, name, "metadata.sqlite"),
    }));

export const isRoomFile = (name: string): boolean => /^[\da-f]{64}\.sqlite$/.test(name);

export const roomFilesOf = ({ folder }: Kind): string[] =>
  readdirSync(folder)
    .filter(isRoomFile)
    .map((name) => join(folder, name));

/** The file is named by a keyed hash of the id, and a keyed hash of that. */
export function roomFileOf({ folder }: Pick<Kind, "folder">, id: string): string {
  const key = createHash("sha256").update(basename(folder)).digest();
  const hash = (data: string | Buffer) =>
    createHmac("sha256", key).update(data).digest().subarray(0, 16);
  return join(folder, `${Buffer.concat([hash(id), hash(hash(id))]).toString("hex")}.sqlite`);
}

/** What is left for an id that was only asked for, and for a deleted room: one page, no table. */
export const EMPTY_BYTES = 4096;

const ALARM_SCHEMA =
  "CREATE TABLE _cf_ALARM ( actor_id TEXT PRIMARY KEY, scheduled_time INTEGER ) WITHOUT ROWID";
const NANOSECONDS_A_MS = 1_000_000;

export interface Alarm {
  room: string;
  /** In milliseconds since 1970. */
  at: number;
}

/** Null where the database is not laid out as expected. */
export function alarmsIn(sql: Sql): Alarm[] | null {
  const schema = sql.all<{ sql: string | null }>("SELECT sql FROM file.sqlite_master");
  if (schema.length === 0) return [];
  if (schema.map((row) => row.sql?.replace(/\s+/g, " ")).join() !== ALARM_SCHEMA) return null;
  return sql.all<Alarm>(
    `SELECT actor_id AS room, scheduled_time / ${NANOSECONDS_A_MS} AS at FROM file._cf_ALARM`,
  );
}

/** Only for a database that `alarmsIn` has read, and only while workerd is off. */
export function moveAlarms(sql: Sql, alarms: readonly Alarm[]): void {
  sql.run(
    `UPDATE file._cf_ALARM SET scheduled_time = (moved.value ->> 'at') * ${NANOSECONDS_A_MS}
     FROM json_each(?) AS moved WHERE actor_id = moved.value ->> 'room'`,
    JSON.stringify(alarms),
  );
}
