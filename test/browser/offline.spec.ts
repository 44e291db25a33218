import { sourceOf } from "../../site/build/messages";
import { expect, test } from "./fixtures";
import {
  button,
  cell,
  covered,
  drawn,
  expectBoard,
  firstClick,
  flag,
  uploaded,
} from "./support/game";
import { startReleases } from "./support/releases";

test.use({ serviceWorkers: "allow" });

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releaseOf = (page) => page.locator("meta[name=release]").getAttribute("content");

test("with no network the site loads, plays no-guess, hints, reviews and reloads, and uploads later", async ({
  page,
  relay,
}) => {
  await page.goto(relay.url);
  await installed(page);
  const session = await page.context().newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  relay.cut(true);

  await page.reload();
  await button(page, "Intermediate").click();
  await page.getByRole("switch", { name: "No-guess" }).check();
  const id = await firstClick(page, 8, 8);
  const [first, second] = await covered(page, "*");
  await flag(page, ...first);
  const board = await drawn(page);
  await page.reload();
  await button(page, "Resume").click();
  await expectBoard(page, board);
  await button(page, "Odds").click();
  await expect(page.locator(".cell.odds.clear").first()).toBeVisible();
  await cell(page, ...second).click();
  await expect(page.locator(".verdict")).toContainText(/guess|mine/);
  const lost = await drawn(page);

  await page.goto(`${relay.url}/position/?lang=en#mines=1&board=1C-11`);
  await expect(page.locator(".cell.odds")).toHaveText("100");
  await page.goto(`${relay.url}/index.html`);
  await expect(page).toHaveURL(`${relay.url}/`);
  relay.cut(false);
  await page.goto(relay.url);
  expect(await uploaded(page, id)).toMatchObject({ board: lost, noGuess: true, assisted: true });
});

test("a browser fetches only its own language, which then works offline", async ({
  visitor,
  relay,
}) => {
  const page = await visitor(relay.url, { locale: "de-AT", serviceWorkers: "allow" });
  await installed(page);
  const kept = await page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return [...requests.map(({ url }) => url), ...performance.getEntries().map(({ name }) => name)];
  });
  const languages = kept.flatMap((url) => /(\w+)\.(?:first|all)-/.exec(url)?.[1] ?? []);
  expect(new Set(languages)).toEqual(new Set(["de"]));
  relay.cut(true);
  await page.goto(`${relay.url}/friends`);
  await expect(page.locator("h1")).toHaveText(sourceOf("de").friends.title);
});

test("a new release leaves an open game alone, and takes over at the next", async ({
  page,
  server,
}) => {
  const releases = await startReleases(server.url);
  try {
    // With its timers held, the page fetches none of its dialogs ahead.
    await page.goto(releases.url);
    await installed(page);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.reload();
    const old = await releaseOf(page);
    await button(page, "Expert").click();
    await firstClick(page);
    const board = await drawn(page);

    releases.deploy();
    await page.evaluate(async () => {
      const told = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("message", resolve),
      );
      await (await navigator.serviceWorker.ready).update();
      await told;
    });
    const other = await page.context().newPage();
    await other.goto(releases.url);
    expect(await releaseOf(other)).toBe("next");
    await other.close();
    await button(page, "Settings").click();
    await button(page, "Close").click();
    expect([await releaseOf(page), await drawn(page)]).toEqual([old, board]);

    await page.clock.resume();
    await Promise.all([page.waitForEvent("load"), button(page, "New game").click()]);
    expect(await releaseOf(page)).toBe("next");
    await expectBoard(page, Array(16).fill("C".repeat(30)));
    await expect
      .poll(async () => (await page.reload(), page.evaluate(() => caches.keys())))
      .toEqual(["release next"]);
  } finally {
    releases.stop();
  }
});
