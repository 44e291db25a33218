import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { bundled } from "./test/support/bundled.ts";

const tests = (...folders: string[]) => folders.map((folder) => `test/${folder}/**/*.test.ts`);

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [bundled(/\/test\/(solver|analysis|bots)\/.*\.test\.ts$/)],
        test: {
          name: "pure",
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
          name: "server",
          include: tests("server", "sync", "cli", "library"),
          testTimeout: 120_000,
          hookTimeout: 60_000,
        },
      },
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
