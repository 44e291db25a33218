import { lstatSync, readdirSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { isEmpty } from "../serve/data/snapshot";
import { kindsIn, roomFilesOf } from "../serve/data/workerd-files";
import { savedOptions } from "../serve/runtime/release";

const BLOCK_BYTES = 512;
/** Its rooms only compute. */
const STORES_NOTHING = "analyses";

export interface Survey {
  dataDir: string;
  /** By their names in the API, such as `games`. */
  kinds: Record<string, { count: number; bytes: number }>;
  /** Of the whole folder. */
  bytes: number;
  freeBytes: number;
}

/** As `du` counts. A running server may remove a file at any moment. */
function bytesAt(path: string): number {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return bytesIn(path) + stats.blocks * BLOCK_BYTES;
  return (stats?.blocks ?? 0) * BLOCK_BYTES;
}

const bytesIn = (folder: string) =>
  readdirSync(folder).reduce((sum, name) => sum + bytesAt(join(folder, name)), 0);

export function survey(dataDir: string): Survey {
  const bindings = Object.entries(savedOptions().durableObjects);
  const names = new Map(bindings.map(([name, { className }]) => [className, name.toLowerCase()]));
  const kinds: Survey["kinds"] = {};
  for (const kind of kindsIn(dataDir)) {
    const name = names.get(kind.className) ?? kind.className;
    if (name === STORES_NOTHING) continue;
    const count = roomFilesOf(kind).filter((path) => !isEmpty(path)).length;
    kinds[name] = { count, bytes: bytesIn(kind.folder) };
  }
  const { bavail, bsize } = statfsSync(dataDir);
  return { dataDir, kinds, bytes: bytesIn(dataDir), freeBytes: bavail * bsize };
}
