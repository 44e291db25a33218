import { reset } from "cloudflare:test";
import { afterEach, beforeAll, vi } from "vitest";
import "./pool-patches";

// The files share one workerd, and each begins with no rooms.
beforeAll(() => reset());

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
