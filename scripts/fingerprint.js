import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .sort()
    .flatMap((name) => filesAt(`${path}/${name}`));
}

/**
 * A short hash of the names and contents of these files and folders, less hidden files.
 * @param {string[]} paths
 * @param {string} settings Whatever else it should follow from.
 */
export function fingerprintOf(paths, settings = "") {
  const hash = createHash("sha256").update(settings);
  for (const file of paths.flatMap(filesAt)) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}
