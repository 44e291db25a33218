import { existsSync, mkdirSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { kindFoldersOf, roomFileIn } from "./layout";
import { companionsOf, imageOf } from "./sqlite-image";
import { isDamaged } from "./sqlite-pages";

/** workerd cannot open such a room at all, and tells the Worker nothing of why. */
export const damagedFileOf = (dataDir: string, id: string): string | undefined =>
  kindFoldersOf(dataDir)
    .map((folder) => roomFileIn(folder, id))
    .find((path) => isDamaged(imageOf(path)));

/** No key can be checked against it, so it is moved and not destroyed. */
export function setAside(dataDir: string, path: string): string {
  const folder = join(dataDir, "damaged");
  mkdirSync(folder, { recursive: true });
  for (const file of [path, ...companionsOf(path)].filter(existsSync)) {
    renameSync(file, join(folder, basename(file)));
  }
  return join(folder, basename(path));
}
