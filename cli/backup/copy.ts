import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { UNFINISHED } from "../serve/data/own-files";
import { copyDatabase, isEmpty, removeDatabase, stampOf } from "../serve/data/snapshot";
import { logOf } from "../serve/data/sqlite";
import { isRoomFile, kindsIn, roomFilesOf } from "../serve/data/workerd-files";

/** Each pass copies only what changed during the one before, and so is over sooner. */
const MOST_PASSES = 5;

/** The alarms come last, so that each room that was copied has its own among them. */
const databasesIn = (dataDir: string) =>
  kindsIn(dataDir).flatMap((kind) => [...roomFilesOf(kind), kind.alarms]);

/** Copies a data folder that may be in use, each database as one whole file, and counts the rooms. */
export function copyDataDir(dataDir: string, target: string): number {
  const stamps = new Map<string, string>();
  const rooms = new Set<string>();

  function copyIfChanged(path: string): boolean {
    const stamp = `${stampOf(path)} ${stampOf(logOf(path))}`;
    if (stamps.get(path) === stamp) return false;
    stamps.set(path, stamp);
    const copy = join(target, relative(dataDir, path));
    mkdirSync(dirname(copy), { recursive: true, mode: 0o700 });
    copyDatabase(path, copy);
    if (isEmpty(copy)) {
      removeDatabase(copy);
      rooms.delete(path);
    } else if (isRoomFile(basename(path))) {
      rooms.add(path);
    }
    return true;
  }

  writeFileSync(join(target, UNFINISHED), "");
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    // Those of the last pass too, so that a room which was deleted since is not kept.
    const paths = [...new Set([...databasesIn(dataDir), ...stamps.keys()])];
    if (paths.filter(copyIfChanged).length === 0) break;
  }
  rmSync(join(target, UNFINISHED));
  return rooms.size;
}
