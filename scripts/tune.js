// Plays games, and fits the solver's evaluation of guesses to them.
import { spawnSync } from "node:child_process";
import { bundleForNode } from "./bundle.js";
import { binOf, fail, runNode } from "./run.js";

const FOLDER = ".wrangler/tuning";
const WEIGHTS = "core/solver/guess/fitted/weights.ts";

/** @param {string[]} args */
const runPython = (...args) => spawnSync("python3", args, { stdio: "inherit" }).status === 0;

if (!runPython("-c", "import numpy")) fail("Tuning needs python3 with numpy.");
await bundleForNode("scripts/tuning/tune.ts", `${FOLDER}/tune.mjs`);
const isDone =
  (await runNode([`${FOLDER}/tune.mjs`])) &&
  runPython("scripts/tuning/fit.py", FOLDER, WEIGHTS) &&
  (await runNode([binOf("oxfmt"), WEIGHTS]));
if (!isDone) fail("Tuning did not finish.");
