import { defineConfig } from "vitest/config";

// Apart from `npm test`, which works offline: these tests install from the registry.
export default defineConfig({
  test: { include: ["test/package/*.test.ts"], testTimeout: 600_000, hookTimeout: 60_000 },
});
