import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./test/support/chromium";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  // Each worker runs a browser and a server of its own, and spends much of its time waiting.
  workers: Math.min(4, availableParallelism()),
  forbidOnly: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    // Each new browser would cache the whole site. offline.spec.ts allows it.
    serviceWorkers: "block",
    actionTimeout: 20_000,
    launchOptions: {
      ...launchOptions,
      // A name for loopback that the browser does not trust, as on a home network.
      args: [...launchOptions.args, "--host-resolver-rules=MAP home.test 127.0.0.1"],
    },
  },
});
