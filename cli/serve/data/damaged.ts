import { existsSync, mkdirSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { DAMAGED_FOLDER } from "./own-files";
import { isDamaged } from "./snapshot";
import { companionsOf } from "./sqlite";
import { kindsIn, roomFileOf } from "./workerd-files";

/** workerd cannot open such a room at all, and tells the Worker nothing of why. */
export const damagedFileOf = (dataDir: string, id: string): string | undefined =>
  kindsIn(dataDir)
    .map((kind) => roomFileOf(kind, id))
    .find(isDamaged);

/** No key can be checked against it, so it is moved and not destroyed. */
export function setAside(dataDir: string, path: string): string {
  const folder = join(dataDir, DAMAGED_FOLDER);
  mkdirSync(folder, { recursive: true });
  for (const file of [path, ...companionsOf(path)].filter(existsSync)) {
    renameSync(file, join(folder, basename(file)));
  }
  return join(folder, basename(path));
}
