import { afterAll, beforeAll, expect, test } from "vitest";
import { startServer } from "../support/server";

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

test("serves the site on loopback, again on the same port after a crash", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  await server.kill();
  await expect(fetch(server.url)).rejects.toThrow("fetch failed");
  await server.restart();
  const page = await fetch(server.url);
  expect(page.status).toBe(200);
  expect(await page.text()).toContain("Edgesweeper");
});
