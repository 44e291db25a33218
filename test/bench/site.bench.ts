// What the game page weighs, and how soon a move on 100×100 is on the screen.
import { chromium } from "@playwright/test";
import { weigh } from "../browser/support/weigh";
import { launchOptions } from "../support/chromium";
import { startServer } from "../support/server";

const WHOLE_BOARD_RUNS = 9;
const ONE_CELL_RUNS = 30;

const layoutOf = (isMine) =>
  Array.from({ length: 100 }, (_, row) =>
    Array.from({ length: 100 }, (_, column) => (isMine(row, column) ? "*" : ".")).join(""),
  );
const ONE_MINE = layoutOf((row, column) => row === 2 && column === 2);
/** One click opens this too, and then nearly half its cells are numbers and 576 are flags. */
const LATTICE = layoutOf((...places) => places.every((place) => place % 4 === 2 && place < 96));

const server = await startServer();
const browser = await chromium.launch(launchOptions);

async function post(path, body, key) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  const init = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`${server.url}/api/${path}`, init);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Runs in the page: times a `change` from its arrival, ahead of the site's own listener. */
function instrument() {
  const Native = WebSocket;
  window.WebSocket = class extends Native {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data, timeStamp }) => {
        window.live = true;
        if (data.includes('"change"')) window.onChange(timeStamp);
      });
    }
  };
  const nextTask = () => scheduler.postTask(() => performance.now(), { priority: "user-blocking" });

  /** Cells out of sight follow in later frames, the last cell last. */
  async function caughtUp(arrived) {
    const last = document.querySelector(".grid").lastChild.lastChild;
    while (last.matches(".covered")) await new Promise(requestAnimationFrame);
    return performance.now() - arrived;
  }

  /** Element Timing reports when the frame with a cell's number reached the screen. */
  window.timeNumberAt = (row, column) => {
    const cell = document.querySelector(".grid").children[row].children[column];
    cell.setAttribute("elementtiming", "number");
    const onScreen = new Promise((resolve) => {
      const observer = new PerformanceObserver((list) => {
        observer.disconnect();
        resolve(list.getEntries()[0].renderTime);
      });
      observer.observe({ type: "element" });
    });
    window.timing = new Promise((resolve) => {
      window.onChange = (arrived) =>
        requestAnimationFrame(async () => {
          const inFirstFrame = cell.textContent !== "";
          const painted = await nextTask();
          if (document.querySelector(".play.won")) window.completion = caughtUp(arrived);
          resolve({
            inFirstFrame,
            painted: painted - arrived,
            onScreen: (await onScreen) - arrived,
          });
        });
    });
  };
}

async function openGame(layout) {
  const game = await post("games", { layout });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(instrument);
  await page.goto(game.playUrl, { waitUntil: "networkidle" });
  await page.waitForFunction(() => window.live);
  return page;
}

/** Clicks a cell with the mouse, and times the number that appears at `watched`. */
async function timeClick(page, clicked, watched) {
  const cell = page.locator(`.row:nth-child(${clicked[0] + 1}) > :nth-child(${clicked[1] + 1})`);
  await cell.hover();
  await page.evaluate((at) => timeNumberAt(...at), watched);
  await page.mouse.down();
  // As long as a finger takes, and long enough for the last move's animation to end.
  await page.waitForTimeout(200);
  await page.mouse.up();
  return page.evaluate(() => window.timing);
}

async function timeWholeBoard(layout) {
  const timings = [];
  for (let run = 0; run < WHOLE_BOARD_RUNS; run++) {
    const page = await openGame(layout);
    const timing = await timeClick(page, [0, 0], [1, 1]);
    if ((await page.locator(".play.won").count()) === 0) throw new Error("Cells are left covered.");
    timings.push({ ...timing, complete: await page.evaluate(() => window.completion) });
    await page.close();
  }
  return timings;
}

async function timeOneCell(layout) {
  const page = await openGame(layout);
  const timings = [];
  for (let run = 0; run < ONE_CELL_RUNS; run++) {
    const beside = [
      [0, 0],
      [0, 1],
      [0, 2],
      [1, 0],
      [1, 2],
      [2, 0],
      [2, 1],
      [2, 2],
    ][run % 8];
    const block = Math.floor(run / 8);
    const cell = [1 + beside[0] + 4 * (block % 2), 1 + beside[1] + 4 * Math.floor(block / 2)];
    timings.push(await timeClick(page, cell, cell));
  }
  await page.close();
  return timings;
}

function summary(timings) {
  const figures = (name) => {
    const sorted = timings.map((timing) => timing[name]).toSorted((one, other) => one - other);
    return `${sorted[sorted.length >> 1].toFixed(1)} / ${sorted.at(-1).toFixed(1)}`;
  };
  const inFirstFrame = timings.filter((timing) => timing.inFirstFrame).length;
  return {
    painted: figures("painted"),
    "on screen": figures("onScreen"),
    "cells out of sight": "complete" in timings[0] ? figures("complete") : "",
    "in the first frame": `${inFirstFrame} of ${timings.length}`,
  };
}

try {
  console.log("Gzipped kB before the first cell can be opened");
  console.table({ "the game page": await weigh(browser, server.url) });

  console.log("Milliseconds from the server's answer, median / worst, in a 1280×800 window");
  console.log("(the targets are 100 for the whole board, and one frame for one cell)");
  console.table({
    "100×100, whole board, 1 mine": summary(await timeWholeBoard(ONE_MINE)),
    "100×100, whole board, 576 mines": summary(await timeWholeBoard(LATTICE)),
    "100×100, one cell": summary(await timeOneCell(LATTICE)),
    "8×8, one cell": summary(await timeOneCell(LATTICE.slice(0, 8).map((row) => row.slice(0, 8)))),
  });
} finally {
  await browser.close();
  await server.stop();
}
