import { availableParallelism } from "node:os";
import { findChromium } from "./chromium.js";
import { findOtherBrowsers } from "./other-browsers.js";
import { binOf, fail, runNode } from "./run.js";

const chromium = findChromium();
const { firefox, webkit } = findOtherBrowsers();
const missing = [
  !chromium && "No Chrome or Chromium was found. Install one, or name it in CHROME_PATH.",
  !firefox && "No Firefox was found. Install firefox-esr, or name one in FIREFOX_PATH.",
  !webkit && "No WebKit was found. Install webkit2gtk-driver, xvfb, xauth and dbus-x11.",
].filter((line) => line !== false);
if (missing.length > 0 && process.env.REQUIRE_BROWSER) fail(missing.join("\n"));

// Most test files start a workerd of their own, so each is good for two cores.
const workers = Math.max(1, Math.floor(availableParallelism() / 2));
const passed = [await runNode([binOf("vitest"), "run", `--maxWorkers=${workers}`])];

if (chromium) passed.push(await runNode([binOf("@playwright/test", "playwright"), "test"]));
passed.push(
  await runNode([binOf("vitest"), "run", "--config=test/cross-browser/vitest.config.ts"]),
);

if (missing.length > 0) {
  const rule = "!".repeat(80);
  console.error(["", rule, "SOME BROWSER TESTS WERE SKIPPED.", ...missing, rule, ""].join("\n"));
}

if (passed.includes(false)) fail("Some tests failed.");
