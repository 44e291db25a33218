import { createRequire } from "node:module";
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { startServer } from "../support/server";
import { startRelay } from "./support/relay";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Collects what no page may do: throw, break the CSP, or ask anything of a third party. */
function watchForFaults(context, faults) {
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    const ours =
      !protocol.startsWith("http") || ["127.0.0.1", "localhost", "home.test"].includes(hostname);
    if (!ours) faults.push(`Third-party request: ${request.url()}`);
  });
}

export const test = base.extend({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  faults: [
    async ({ context }, use) => {
      const faults = [];
      watchForFaults(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens an address in another person's browser, which shares no storage with `page`. */
  async visitor({ browser, faults }, use) {
    const contexts = [];
    await use(async (address, options = {}) => {
      const context = await browser.newContext({ serviceWorkers: "block", ...options });
      contexts.push(context);
      watchForFaults(context, faults);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** A way to the server that can be made slow, silent or closed to sockets. */
  async relay({ server }, use) {
    const relay = await startRelay(server.url);
    await use(relay);
    await relay.stop();
  },
});

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** A theme changes only colours, so the dark one is held to the rules that look at them. */
const RULES = { light: {}, dark: { runOnly: ["color-contrast", "link-in-text-block"] } };

/** Runs axe on the page as it stands, in the light theme and in the dark. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  for (const [colorScheme, rules] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const violations = await page.evaluate(async (rules) => {
      const { violations } = await axe.run({
        ...rules,
        preload: false,
        resultTypes: ["violations"],
      });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, rules);
    expect(violations, `axe, ${colorScheme}`).toEqual([]);
  }
}
