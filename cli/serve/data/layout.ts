// A data folder has a folder for each kind of room, and in it a database for each room.
import { createHash, createHmac } from "node:crypto";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";

/** Storage is filed under this name, so it must never change. */
export const WORKER_NAME = "edgesweeper";
/** In the folder of each kind: when each of its rooms is next to be woken. */
export const ALARMS = "metadata.sqlite";
/** In a backup, until it is complete. */
export const UNFINISHED = "unfinished-backup";

export const isRoomFile = (name: string): boolean => /^[\da-f]{64}\.sqlite$/.test(name);

export const kindFoldersOf = (dataDir: string): string[] =>
  readdirSync(dataDir)
    .filter((name) => name.startsWith(`${WORKER_NAME}-`) && !name.includes("."))
    .sort()
    .map((name) => join(dataDir, name));

/** workerd names the file by a keyed hash of the id, and a keyed hash of that. */
export function roomFileIn(kindFolder: string, id: string): string {
  const key = createHash("sha256").update(basename(kindFolder)).digest();
  const hash = (data: string | Buffer) =>
    createHmac("sha256", key).update(data).digest().subarray(0, 16);
  return join(kindFolder, `${Buffer.concat([hash(id), hash(hash(id))]).toString("hex")}.sqlite`);
}
