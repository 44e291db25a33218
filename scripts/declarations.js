import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { binOf } from "./run.js";

const RELATIVE_IMPORT = /(?<=from "|import\(")\.[^"]*/g;

/**
 * Writes the types of the package's entry, and of what they refer to.
 * @param {string} folder
 */
export async function writeDeclarations(folder) {
  const emitted = await mkdtemp(join(tmpdir(), "edgesweeper-types-"));
  try {
    const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
    const args = ["-p", "library", ...flags, "--rootDir", ".", "--outDir", emitted];
    await promisify(execFile)(process.execPath, [binOf("typescript", "tsc"), ...args]);
    const modules = new Set([join("library", "index")]);
    for (const module of modules) {
      const text = await readFile(join(emitted, `${module}.d.ts`), "utf8");
      // A project that resolves as Node does finds no import without its extension.
      const resolvable = text.replace(RELATIVE_IMPORT, (path) => {
        modules.add(join(dirname(module), path));
        return `${path}.js`;
      });
      await mkdir(join(folder, dirname(module)), { recursive: true });
      await writeFile(join(folder, `${module}.d.ts`), resolvable);
    }
  } finally {
    await rm(emitted, { recursive: true, force: true });
  }
}
