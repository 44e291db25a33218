import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Keeps Wrangler and Miniflare off the network, and their storage explorer shut. */
export const LOCAL_ONLY = {
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_SEND_METRICS: "false",
  X_LOCAL_EXPLORER: "false",
};

/** @param {string} path */
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/**
 * The script behind a package's command. Running it with Node needs no shell on any platform.
 * @param {string} name
 * @param {string} command
 */
export function binOf(name, command = name) {
  const folder = join("node_modules", name);
  return join(folder, readJson(join(folder, "package.json")).bin[command]);
}

/**
 * Runs Node to its end, and tells whether it succeeded.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} options
 */
export async function runNode(args, options = {}) {
  const env = { ...process.env, ...LOCAL_ONLY };
  const [code] = await once(
    spawn(process.execPath, args, { stdio: "inherit", env, ...options }),
    "exit",
  );
  return code === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
