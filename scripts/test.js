import { availableParallelism } from "node:os";
import { findChromium } from "./chromium.js";
import { binOf, fail, runNode } from "./run.js";

const NO_BROWSER = "No Chrome or Chromium was found. Install one, or name it in CHROME_PATH.";

const browser = findChromium();
if (!browser && process.env.REQUIRE_BROWSER) fail(NO_BROWSER);

// Most test files start a workerd of their own, so each is good for two cores.
const workers = Math.max(1, Math.floor(availableParallelism() / 2));
const passed = [await runNode([binOf("vitest"), "run", `--maxWorkers=${workers}`])];

if (browser) {
  passed.push(await runNode([binOf("@playwright/test", "playwright"), "test"]));
} else {
  const rule = "!".repeat(NO_BROWSER.length);
  console.error(["", rule, "THE BROWSER TESTS WERE SKIPPED.", NO_BROWSER, rule, ""].join("\n"));
}

if (passed.includes(false)) fail("Some tests failed.");
