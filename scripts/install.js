// Runs before anything is installed, so it may import only what Node brings.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail, readJson, runNode } from "./run.js";

/** @typedef {{ version: string, optional?: boolean }} Locked */

/** @param {[string, Locked]} entry */
function isInstalled([folder, { version, optional = false }]) {
  const manifest = join(folder, "package.json");
  // An optional package is a binary for one platform, so most are rightly absent.
  return existsSync(manifest) ? readJson(manifest).version === version : optional;
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  fail(`Edgesweeper needs Node 20.19 or later, and this is ${process.versions.node}.`);
}

/** @type {Record<string, Locked>} */
const locked = readJson("package-lock.json").packages;
const dependencies = Object.entries(locked).filter(([folder]) => folder !== "");

if (!dependencies.every(isInstalled)) {
  const npm = process.env.npm_execpath ?? fail("Run this through npm, as `npm start` does.");
  console.error("Installing dependencies, which needs the network this once…");
  // `npm pack --dry-run` and `--json` hand their flags down to the scripts that they run.
  const flags = ["--include=dev", "--ignore-scripts", "--no-dry-run", "--no-json", "--no-fund"];
  const installed = await runNode([npm, "ci", ...flags], { stdio: ["ignore", 2, 2] });
  if (!installed) fail("The dependencies could not be installed; npm says why above.");
}
