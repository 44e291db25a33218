import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";

const tests = (...folders: string[]) => folders.map((folder) => `test/${folder}/**/*.test.ts`);

export default defineConfig({
  test: {
    projects: [
      {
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
          include: tests("api", "rooms"),
          setupFiles: "test/api/setup.ts",
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "server",
          include: tests("server", "cli", "library"),
          testTimeout: 120_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
