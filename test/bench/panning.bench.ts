// How many frames are on time while one finger pans a board on a phone with a slow processor.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium";
import { startServer } from "../support/server";

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const LAPS = 4;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** A lap of flings, in pixels to the right and down. */
const FLINGS = [
  [0, -300],
  [-240, 0],
  [0, 300],
  [240, 0],
];

const server = await startServer();
const browser = await chromium.launch(launchOptions);

async function post(path, body, key) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  const init = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`${server.url}/api/${path}`, init);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** A fifth of it is mines, and stripes of it are open: numbers everywhere, and work for the map. */
async function openHalfPlayed(height, width) {
  const isMine = (row, column) => (row * 2 + column) % 5 === 0;
  const layout = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => (isMine(row, column) ? "*" : ".")).join(""),
  );
  const game = await post("games", { layout });
  for (let row = 0; row < height; row++) {
    if (row % 8 >= 5) continue;
    const moves = [...layout[row]].map((ground, column) => ({
      action: ground === "*" ? "flag" : "open",
      row,
      column,
    }));
    await post(`games/${game.id}/moves`, moves, game.key);
  }
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.goto(game.playUrl, { waitUntil: "networkidle" });
  await page.locator(".map").waitFor();
  // What the page fetches once it is idle is no part of a pan.
  await page.waitForTimeout(2500);
  await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
  return page;
}

/** The yardstick: what this machine makes of a pan with none of the site in it. */
async function openBareScroller() {
  const page = await browser.newPage(PHONE);
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <div class="scroller" style="height: 600px; overflow: auto; overscroll-behavior: contain">
    <div style="width: 3400px; height: 3400px; background: repeating-conic-gradient(teal 0 25%, tan 0 50%) 0 0 / 68px 68px">`);
  return page;
}

/** Runs in the page: notes the time of every frame, and where the board then stood. */
function recordFrames() {
  const scroller = document.querySelector(".scroller");
  const frames = (window.seen = []);
  let place = 0;
  scroller.addEventListener("scroll", () => place++);
  requestAnimationFrame(function note(time) {
    frames.push({ time, place });
    requestAnimationFrame(note);
  });
}

/** Of the frames in which the board moved. A gap of three is one on time and two missed. */
function summary(frames) {
  const gaps = frames
    .slice(1)
    .flatMap((frame, index) =>
      frame.place !== frames[index].place ? frame.time - frames[index].time : [],
    );
  if (gaps.length === 0) throw new Error("The board did not move.");
  const due = gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / FRAME_MS)), 0);
  return {
    "frames due": due,
    "on time, %": Number(((100 * gaps.length) / due).toFixed(1)),
    "longest gap, ms": Math.round(Math.max(...gaps)),
  };
}

async function fling(session, [across, down]) {
  const steps = 12;
  const pointAt = (share) => ({ x: 180 + across * (share - 0.5), y: 330 + down * (share - 0.5) });
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [pointAt(0)]);
  // A finger does not wait for the page, so neither do these.
  const sent = [];
  for (let step = 1; step <= steps; step++) {
    sent.push(send("touchMove", [pointAt(step / steps)]));
    await sleep(FRAME_MS);
  }
  await Promise.all([...sent, send("touchEnd", [])]);
  await sleep(700);
}

async function measure(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(recordFrames);
  for (let lap = 0; lap < LAPS; lap++) {
    for (const each of FLINGS) await fling(session, each);
  }
  const frames = await page.evaluate(() => window.seen);
  await page.close();
  return summary(frames);
}

try {
  console.log(`Frames of the main thread at 360×640, with the processor ${SLOWDOWN} times slower`);
  console.log("(the target is 95% on time while the board moves)");
  console.table({
    "a bare scrolling box": await measure(await openBareScroller()),
    Expert: await measure(await openHalfPlayed(16, 30)),
    "100×100": await measure(await openHalfPlayed(100, 100)),
  });
} finally {
  await browser.close();
  await server.stop();
}
