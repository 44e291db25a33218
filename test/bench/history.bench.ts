// The Stats page and a move, in a browser that has kept 20,000 games and in one that has none.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { seededRandom } from "../../core/random/sources";
import { drawId } from "../../core/random/tokens";
import { button, clickAll, covered, firstClick } from "../browser/support/game";
import { launchOptions } from "../support/chromium";
import { startServer } from "../support/server";
import { median } from "./server/rig";
import { timeClick } from "./time-click";

const [GAMES, LOADS, CLICKS] = [20_000, 9, 100];

const folder = mkdtempSync(join(tmpdir(), "edgesweeper-history-"));
const server = await startServer();
const contexts = [];

/** With a profile, since a private window keeps its databases in memory. */
async function openBrowser(name) {
  const options = { ...launchOptions, baseURL: server.url, viewport: { width: 1280, height: 800 } };
  contexts.push(await chromium.launchPersistentContext(join(folder, name), options));
  return contexts.at(-1).newPage();
}

async function startGame(page, level) {
  await page.goto("/");
  await button(page, level).click();
  await firstClick(page, 4, 4);
  await page.waitForTimeout(1500);
  return covered(page, ".");
}

/** The backup of one Beginner game that was really played, with that game many times over. */
async function backupOfMany(page) {
  await clickAll(page, await startGame(page, "Beginner"));
  await page.waitForTimeout(2000);
  await page.goto("/history");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save a backup").click(),
  ]);
  const lines = `${gunzipSync(readFileSync(await download.path()))}`.trim().split("\n");
  const { fact } = JSON.parse(lines.find((line) => line.includes('"type":"played"')));
  const game = lines.find((line) => line.startsWith('{"game"'));
  const random = seededRandom("history");
  const copies = Array.from({ length: GAMES }, (_, place) => {
    const [id, at] = [drawId(random), fact.at - place * 600_000];
    const status = random(3) > 0 ? "won" : "lost";
    const line = { fact: { ...fact, id, at, status, elapsedMs: 5000 + random(20_000) } };
    return `${JSON.stringify(line)}\n${game.replaceAll(fact.id, id)}`;
  });
  const path = join(folder, "backup.gz");
  writeFileSync(path, gzipSync([lines[0], ...copies, lines.at(-1), ""].join("\n")));
  return path;
}

async function restore(page, path) {
  await page.goto("/history");
  const isWhole = async (answer) =>
    answer.url().endsWith("/facts") && (await answer.json()).count >= GAMES;
  const synced = page.waitForResponse(isWhole, { timeout: 90_000 });
  const start = performance.now();
  await page.locator("input[type=file]").setInputFiles(path);
  await page.getByText("Restored, with 20,000 games more.").waitFor({ timeout: 300_000 });
  console.log(`Restoring them took ${((performance.now() - start) / 1000).toFixed(1)} s.`);
  await synced;
}

/** A browser with only the cookie, as after Safari has wiped it, until Stats lists every game. */
async function timeNewDevice(full) {
  const page = await openBrowser("new");
  await page.context().addCookies(await full.context().cookies());
  const start = performance.now();
  await page.goto("/history");
  await page.getByText("20,000 games", { exact: true }).waitFor();
  console.log(`A new device had them after ${((performance.now() - start) / 1000).toFixed(1)} s.`);
  await contexts.pop().close();
}

/** Runs in the page: notes the end of the frame in which each part first stands. */
function noteFirstFrames() {
  const when = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  if (location.pathname === "/history")
    Object.assign(window, { listed: when(".history .card"), charted: when(".history canvas") });
}

async function timeLoads(page, part) {
  const times = [];
  for (let load = 0; load < LOADS; load++) {
    await page.goto("/history");
    times.push(await page.evaluate((name) => window[name], part));
    await page.waitForTimeout(300);
  }
  return median(times);
}

async function timeMoves(pages) {
  const games = [];
  for (const page of pages) games.push({ page, safe: await startGame(page, "Expert"), times: [] });
  while (games.some(({ times }) => times.length < CLICKS))
    for (const { page, safe, times } of games) {
      const timing = await page.evaluate(timeClick, safe.shift());
      if (timing) times.push(timing.ms);
    }
  return games.map(({ times }) => median(times));
}

const row = (many, none) => ({
  "20,000 games": many.toFixed(1),
  none: none?.toFixed(1),
  ratio: none && (many / none).toFixed(2),
});

try {
  const path = await backupOfMany(await openBrowser("source"));
  await contexts.pop().close();
  const [full, empty] = [await openBrowser("full"), await openBrowser("empty")];
  await restore(full, path);
  await timeNewDevice(full);
  for (const page of [full, empty]) await page.addInitScript(noteFirstFrames);
  console.log("Median milliseconds, from the start of the navigation or the release of the button");
  console.table({
    "records and list": row(await timeLoads(full, "listed"), await timeLoads(empty, "listed")),
    "charts too": row(await timeLoads(full, "charted")),
    "an Expert move": row(...(await timeMoves([full, empty]))),
  });
} finally {
  await Promise.all(contexts.map((context) => context.close()));
  await server.stop();
  rmSync(folder, { recursive: true });
}
