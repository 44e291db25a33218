// From a click to its number on a slow line, and what a game on the site uses of the free plan.
import { chromium } from "@playwright/test";
import { button, covered, firstClick, gameIdOf } from "../browser/support/game";
import { dealtCells } from "../browser/support/race";
import { startRelay } from "../browser/support/relay";
import { launchOptions } from "../support/chromium";
import { median, startRig } from "./server/rig";
import { timeClick } from "./time-click";

const ROUND_TRIP_MS = 200;
const [CLICKS, FIRST_CLICKS, GAMES] = [60, 15, 5];

const rig = await startRig("MeteredRoom");
const url = `http://127.0.0.1:${rig.port}`;
const relay = await startRelay(url);
const browser = await chromium.launch(launchOptions);

async function expertPage(address) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  await page.goto(address);
  if (!address.includes("#")) await button(page, "Expert").click();
  await page.getByRole("grid").waitFor();
  return page;
}

function summary(timings) {
  const times = timings.map(({ ms }) => ms);
  return {
    "median ms": median(times).toFixed(1),
    "worst ms": Math.max(...times).toFixed(1),
    "in the first frame": `${timings.filter(({ frames }) => frames === 1).length} of ${timings.length}`,
  };
}

async function timeClicks(pages, safe) {
  const timings = [];
  while (timings.length < CLICKS)
    timings.push(
      ...[await pages[timings.length % pages.length].evaluate(timeClick, safe.shift())].filter(
        Boolean,
      ),
    );
  return summary(timings);
}

async function timeFirstClicks(page) {
  const timings = [];
  for (let run = 0; run < FIRST_CLICKS; run++) {
    await button(page, "New game").click();
    // Any sooner, and the next press of New game would be taken for a double click.
    await page.waitForTimeout(run === 0 ? 3000 : 600);
    timings.push(await page.evaluate(timeClick, [8, 8]));
  }
  return summary(timings);
}

async function timeContest(contest, begin) {
  const page = await browser.newPage({
    viewport: { width: 1500, height: 900 },
    serviceWorkers: "block",
  });
  await page.goto(relay.url + new URL(contest.url).pathname);
  await page.getByLabel("Your name").fill("Ada");
  const [safe] = await Promise.all([dealtCells(page), begin(page)]);
  await page.locator(".play.playing").waitFor();
  await page.waitForTimeout(1500);
  return timeClicks([page], safe).finally(() => page.close());
}

async function latencies() {
  relay.latencyMs = ROUND_TRIP_MS;
  const page = await expertPage(relay.url);
  const table = { "first click": await timeFirstClicks(page) };
  await page.getByRole("switch", { name: "No-guess" }).check();
  table["first click, no-guess"] = await timeFirstClicks(page);
  for (const grade of ["easy", "medium", "hard"]) {
    await page.evaluate((grade) => {
      const kept = JSON.parse(localStorage["edgesweeper.settings"]);
      localStorage["edgesweeper.settings"] = JSON.stringify({
        ...kept,
        value: { ...kept.value, grade },
      });
    }, grade);
    await page.goto(relay.url);
    table[`first click, ${grade}`] = await timeFirstClicks(page);
  }
  const safe = await covered(page, ".");
  table["solo"] = await timeClicks([page], safe);
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link to play" }).inputValue();
  await button(page, "Close").click();
  await page.waitForTimeout(1500);
  table["co-op, by turns"] = await timeClicks([page, await expertPage(link)], safe);
  table["a race"] = await timeContest(await rig.post("/races", { level: "expert" }), (racer) =>
    button(racer, "Start").click(),
  );
  for (const mode of ["race", "coop"]) {
    const party = await rig.post("/parties", { level: "expert", mode });
    table[`a party's ${mode} round`] = await timeContest(party, async (guest) => {
      await button(guest, "Join").click();
      await guest.locator(".roster .own").waitFor();
      await rig.post(`/parties/${party.id}/rounds`, {}, party.key);
    });
  }
  const layout = [".".repeat(CLICKS + 1), "*".repeat(CLICKS + 1)];
  const { id, key } = await rig.post("/games", { layout });
  const strip = await expertPage(`${relay.url}/g/${id}#${key}`);
  await strip.setViewportSize({ width: 1700, height: 800 });
  table["a game made through the API"] = await timeClicks(
    [strip],
    Array.from({ length: CLICKS }, (_, column) => [0, column]),
  );
  return table;
}

/** A won Expert game with every mine flagged, at so many milliseconds of the page's clock a click. */
async function usageAt(clickMs) {
  const page = await expertPage(url);
  let requests = 0;
  page.on("request", (request) => request.url().includes("/api/") && requests++);
  page.on("websocket", (socket) => {
    // Its opening and its close each reach the room.
    requests += 2;
    socket.on("framesent", ({ payload }) => payload !== "ping" && requests++);
  });
  await page.clock.install();
  await firstClick(page, 8, 8);
  const id = gameIdOf(page);
  const moves = [
    ...(await covered(page, "*")).map((cell) => [...cell, 2]),
    ...(await covered(page, ".")),
  ];
  for (const move of moves) {
    const wasMade = await page.evaluate(([row, column, button = 0]) => {
      const cell = document.querySelector(".grid").children[row].children[column];
      const { x, y } = cell.getBoundingClientRect();
      const press = (type) =>
        cell.dispatchEvent(
          new MouseEvent(type, { clientX: x + 5, clientY: y + 5, button, bubbles: true }),
        );
      return cell.matches(".covered") && ["mousedown", "mouseup"].map(press);
    }, move);
    if (wasMade) await page.clock.fastForward(clickMs);
  }
  await page.getByRole("heading", { name: "Cleared in" }).waitFor();
  await new Promise((resolve) => setTimeout(resolve, 500));
  const seconds = Number(await page.getByRole("timer").textContent());
  await page.close();
  const { written, bytes, rows } = await rig.post("/bare/usage", { id });
  // Expiry is one more request, and deletes the rows, the table's two and the alarm.
  return {
    seconds,
    requests: requests + 1,
    "rows written": written,
    "rows deleted": rows + 3,
    "kB stored": bytes / 1000,
  };
}

try {
  console.log(
    `From the release of the button to the number in the page, at a round trip of ${ROUND_TRIP_MS} ms`,
  );
  console.table(await latencies());
  const table = {};
  for (const clickMs of [400, 2000]) {
    const games = [];
    for (let run = 0; run < GAMES; run++) games.push(await usageAt(clickMs));
    const most = (measure) => [measure, Math.max(...games.map((game) => game[measure]))];
    table[`${clickMs} ms a click`] = Object.fromEntries(Object.keys(games[0]).map(most));
  }
  console.log(
    `The most that any of ${GAMES} won solo Expert games used; socket messages count as whole requests`,
  );
  console.table(table);
} finally {
  await browser.close();
  await relay.stop();
  await rig.stop();
}
