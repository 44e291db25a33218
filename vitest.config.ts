import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { bundled } from "./test/support/bundled.ts";

const tests = (...folders: string[]) => folders.map((folder) => `test/${folder}/**/*.test.ts`);

/** Loading the same modules again takes longer than most files' tests. */
const SHARING_MODULES = { isolate: false, restoreMocks: true };
const WITH_SERVER = {
  globalSetup: "test/support/start-shared-server.ts",
  testTimeout: 120_000,
  hookTimeout: 60_000,
};

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [bundled(/\/test\/((solver|analysis|bots)\/.*|site\/telling)\.test\.ts$/)],
        test: {
          name: "pure",
          ...SHARING_MODULES,
          include: tests(
            "domain",
            "random",
            "solver",
            "analysis",
            "bots",
            "engine",
            "client",
            "player",
            "formats",
            "site",
            "lint",
          ),
          testTimeout: 60_000,
        },
      },
      {
        plugins: [cloudflareTest({ wrangler: { configPath: "./wrangler.toml" } })],
        test: {
          name: "workerd",
          // Starting workerd and loading the Worker take longer than most files' tests.
          isolate: false,
          include: tests("api", "rooms"),
          setupFiles: "test/api/setup.ts",
          testTimeout: 60_000,
        },
      },
      {
        test: {
          ...WITH_SERVER,
          name: "server",
          include: tests("server", "cli", "library"),
          ...SHARING_MODULES,
        },
      },
      // Its rig mocks a module and adds hooks to each file that loads it.
      { test: { ...WITH_SERVER, name: "sync", include: tests("sync") } },
      {
        test: {
          name: "extended",
          include: tests("hosting", "cross-browser"),
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000, interval: 100 } },
        },
      },
    ],
  },
});
