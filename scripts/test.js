// Runs Vitest and Playwright side by side. With --all, the `extended` project follows.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { findChromium } from "./chromium.js";
import { findOtherBrowsers } from "./other-browsers.js";
import { binOf, fail, LOCAL_ONLY, runNode } from "./run.js";

const runsAll = process.argv.includes("--all");
const chromium = findChromium();
const { firefox, webkit } = findOtherBrowsers();
const missing = [
  !chromium && "No Chrome or Chromium was found. Install one, or name it in CHROME_PATH.",
  runsAll && !firefox && "No Firefox was found. Install firefox-esr, or name one in FIREFOX_PATH.",
  runsAll && !webkit && "No WebKit was found. Install webkit2gtk-driver, xvfb, xauth and dbus-x11.",
].filter((line) => line !== false);
if (missing.length > 0 && process.env.REQUIRE_BROWSER) fail(missing.join("\n"));

/**
 * Like `runNode`, but keeps what is printed, so that it does not mix with another suite's.
 * @param {string[]} args
 */
async function runAside(args) {
  const env = { ...process.env, ...LOCAL_ONLY };
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"], env });
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => (output += text));
  const [code] = await once(child, "close");
  return { passed: code === 0, output };
}

// Many test files start a server, so each is good for two cores.
const workers = Math.ceil(availableParallelism() / 2);
const vitest = [binOf("vitest"), "run", `--maxWorkers=${workers}`];

console.log("Vitest is running, and reports after the browser tests.");
const aside = runAside([...vitest, "--project=!extended"]);
const results = chromium ? [await runNode([binOf("@playwright/test", "playwright"), "test"])] : [];
const { passed, output } = await aside;
console.log(output);
results.push(passed);
if (runsAll) results.push(await runNode([...vitest, "--project=extended"]));

if (missing.length > 0) {
  const rule = "!".repeat(80);
  console.error(["", rule, "SOME BROWSER TESTS WERE SKIPPED.", ...missing, rule, ""].join("\n"));
}

if (results.includes(false)) fail("Some tests failed.");
