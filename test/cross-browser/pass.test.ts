// A short pass through every page in Firefox and WebKit. SCREENSHOTS=FOLDER keeps a picture of each.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { findOtherBrowsers } from "../../scripts/other-browsers.js";
import { startServer } from "../support/server";
import { startFirefox } from "./firefox";
import { startListeningProxy } from "./listening-proxy";
import { PAGES } from "./pages";
import { startWebKit } from "./webkit";

const COLD_LOADS = 4;
const GAMES_FOR_A_CHART = 2;
const PICTURE_SETTLES_MS = 1000;
const MARKER = "the last error";

test("every page of the site has a row in pages.ts", () => {
  const files = readdirSync("site").filter((name) => name.endsWith(".html"));
  expect(new Set(PAGES.map(({ file }) => file))).toEqual(new Set(files));
});

const server = await startServer();
const errors = [];
const site = await startListeningProxy(server.url, errors);
afterAll(() => {
  site.stop();
  return server.stop();
});

async function post(path, body) {
  const response = await fetch(`${site.url}/api/${path}`, {
    method: "POST",
    body: JSON.stringify(body),
  });
  expect(response.ok).toBe(true);
  return response.json();
}

const found = findOtherBrowsers();

for (const [engine, start] of Object.entries({ firefox: startFirefox, webkit: startWebKit })) {
  describe.skipIf(!found[engine])(engine, () => {
    let browser;
    beforeAll(async () => {
      browser = await start(found[engine]);
      return browser.stop;
    });

    // An error of our own shows that errors are heard, and that all before it have arrived.
    afterEach(async () => {
      await browser.evaluate(
        (message) => dispatchEvent(new ErrorEvent("error", { message })),
        MARKER,
      );
      await expect.poll(() => errors.join()).toContain(MARKER);
      expect(errors.splice(0).filter((error) => !error.includes(MARKER))).toEqual([]);
    });

    const count = (selector) =>
      browser.evaluate((all) => document.querySelectorAll(all).length, selector);
    const sees = (selector) =>
      expect.poll(() => count(selector), { message: selector }).toBeGreaterThan(0);

    async function click(selector, { button = "left", text = "" } = {}) {
      await sees(selector);
      const centre = await browser.evaluate(
        (all, words) => {
          const target = [...document.querySelectorAll(all)].find(
            (each) => each.offsetWidth > 0 && (each.ariaLabel ?? each.textContent).includes(words),
          );
          target.scrollIntoView({ block: "nearest" });
          const { x, y, width, height } = target.getBoundingClientRect();
          return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
        },
        selector,
        text,
      );
      await browser.click(centre, button);
    }

    async function keepPicture(name) {
      const folder = process.env.SCREENSHOTS;
      if (!folder) return;
      await sleep(PICTURE_SETTLES_MS);
      mkdirSync(folder, { recursive: true });
      writeFileSync(`${folder}/${engine}-${name}.png`, await browser.screenshot());
    }

    test.each(PAGES)(
      "$name opens, styled and no wider than the window",
      async ({ name, address, shows }) => {
        await browser.goto(new URL(await address(post), site.url).href);
        await sees(shows);
        await keepPicture(name);
        const { overflow, font } = await browser.evaluate(() => ({
          overflow: document.documentElement.scrollWidth - innerWidth,
          font: getComputedStyle(document.body).fontFamily,
        }));
        expect(overflow).toBeLessThanOrEqual(0);
        expect(font).toContain("Rubik");
      },
    );

    test("a cold load fits the board at once, and a click opens with no answer from the server", async () => {
      for (let load = 1; load <= COLD_LOADS; load++) {
        // Another port is another origin, with nothing in its cache.
        const fresh = await startListeningProxy(server.url, errors);
        await browser.goto(fresh.url);
        await sees(".grid .covered");
        const [loaded, refitted] = await browser.evaluate(() => {
          const size = () => document.querySelector(".grid .covered").offsetWidth;
          return [size(), (dispatchEvent(new Event("resize")), size())];
        });
        expect(loaded).toBe(refitted);
        expect(loaded).toBeGreaterThan(36);
        if (load === COLD_LOADS) {
          fresh.holdsApi = true;
          await click(".grid .covered");
          await sees(".grid .open");
        }
        await browser.goto(`${site.url}/no-such-page`);
        fresh.stop();
      }
    });

    test("Settings say what is kept, and Stats draws a chart of two games", async () => {
      await browser.goto(site.url);
      await sees(".grid .covered");
      await click("button", { text: "Settings" });
      await sees('dialog[open] a[href="/devices"]');
      await keepPicture("settings");
      for (let game = 1; game <= GAMES_FOR_A_CHART; game++) {
        await browser.goto(site.url);
        do await click(".grid .covered");
        while (!(await count(".result")));
        await sees(".result .verdict");
      }
      await browser.goto(`${site.url}/history`);
      await sees(".history .uplot canvas");
      await keepPicture("stats");
    });

    // It comes last, since WebKit's driver never lets go of the right button.
    test("a game is played, flagged and shared, under a menu that marks its page", async () => {
      await browser.goto(site.url);
      await click(".grid .covered");
      await sees(".grid .open");
      const underline = await browser.evaluate(() => {
        const style = getComputedStyle(document.querySelector("nav [aria-current]"));
        return [style.textDecorationLine, style.textDecorationThickness];
      });
      expect(underline).toEqual(["underline", "3px"]);
      await click(".grid .covered", { button: "right" });
      await sees(".grid .flag");
      await keepPicture("played");
      await click("button", { text: "Share" });
      await sees("dialog[open] .qr");
      await keepPicture("share");
      const link = await browser.evaluate(() => document.querySelector(".share-link input").value);
      const stored = () =>
        fetch(link.replace("/g/", "/api/games/")).then((answer) => answer.json());
      await expect.poll(async () => (await stored()).board?.join("")).toContain("F");
    });
  });
}
