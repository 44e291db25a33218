import { afterAll, expect, test } from "vitest";
import { startServer } from "../support/server";

const server = await startServer({ env: { TRUST_PROXY: "1" } });
afterAll(server.stop);

/** The body is a bad one, so that each request is counted and makes nothing. */
async function createAs(address) {
  const response = await fetch(`${server.url}/api/games`, {
    method: "POST",
    body: "?",
    headers: { "X-Forwarded-For": address },
  });
  return (await response.json()).code;
}

test("the real binding stops one address after 1,200 creations, and no other", async () => {
  // The minute may turn over once on the way, which starts the count again.
  let allowed = 0;
  while (allowed <= 2400 && (await createAs("203.0.113.7")) === "invalid_request") allowed++;
  expect(allowed).toBeGreaterThanOrEqual(1200);
  expect(allowed).toBeLessThanOrEqual(2400);
  expect(await createAs("203.0.113.8")).toBe("invalid_request");
});
