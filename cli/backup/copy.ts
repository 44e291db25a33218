import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { ALARMS, isRoomFile, kindFoldersOf, UNFINISHED } from "../serve/data/layout";
import { imageOf, logOf, stampOf } from "../serve/data/sqlite-image";
import { isEmpty } from "../serve/data/sqlite-pages";

/** Each pass copies only what changed during the one before, and so is over sooner. */
const MOST_PASSES = 5;

/** The alarms come last, so that each room that was copied has its own among them. */
const databasesIn = (dataDir: string) =>
  kindFoldersOf(dataDir).flatMap((folder) =>
    [...readdirSync(folder).filter(isRoomFile), ALARMS].map((name) => join(folder, name)),
  );

/** Copies a data folder that may be in use, each database as one whole file, and counts the rooms. */
export function copyDataDir(dataDir: string, target: string): number {
  const stamps = new Map<string, string>();
  const rooms = new Set<string>();

  function copyIfChanged(path: string): boolean {
    const stamp = `${stampOf(path)} ${stampOf(logOf(path))}`;
    if (stamps.get(path) === stamp) return false;
    stamps.set(path, stamp);
    const [image, copy] = [imageOf(path), join(target, relative(dataDir, path))];
    mkdirSync(dirname(copy), { recursive: true, mode: 0o700 });
    if (isEmpty(image)) {
      rmSync(copy, { force: true });
      rooms.delete(path);
    } else {
      writeFileSync(copy, image);
      if (basename(path) !== ALARMS) rooms.add(path);
    }
    return true;
  }

  writeFileSync(join(target, UNFINISHED), "");
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const paths = databasesIn(dataDir);
    if (paths.filter(copyIfChanged).length === 0) break;
  }
  rmSync(join(target, UNFINISHED));
  return rooms.size;
}
