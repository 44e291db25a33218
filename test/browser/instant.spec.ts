import { expect, test } from "./fixtures";
import {
  blockStorage,
  button,
  call,
  cell,
  clickAll,
  covered,
  drawn,
  expectBoard,
  firstClick,
  flag,
  gameIdOf,
  hideTab,
  keyOf,
  openAll,
  playToTheEnd,
  recordsOf,
  uploaded,
} from "./support/game";

const result = (page) => page.getByRole("region", { name: "Result" });
const note = (page) => page.locator(".upload-note");
const stored = (page, id = gameIdOf(page)) => call(page.request, `games/${id}`);

async function begin(page, address = "/") {
  await page.goto(address);
  await button(page, "Intermediate").click();
  return firstClick(page, 8, 8);
}

async function share(page) {
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link to play" }).inputValue();
  await button(page, "Close").click();
  await uploaded(page);
  return link;
}

/** Clicks in the page, and reads the cell before anything could be answered. */
const faceJustAfterClicking = (page, [row, column]) =>
  cell(page, row, column).evaluate(async (target) => {
    const { x, y } = target.getBoundingClientRect();
    for (const type of ["mousedown", "mouseup"])
      target.dispatchEvent(new MouseEvent(type, { clientX: x + 5, clientY: y + 5, bubbles: true }));
    await new Promise(requestAnimationFrame);
    return target.className;
  });

test("a number shows in the frame of its click, for the maker and for a friend", async ({
  page,
  relay,
  visitor,
}) => {
  await page.goto(relay.url);
  await button(page, "Expert").click();
  expect(await faceJustAfterClicking(page, [8, 8])).toContain("open");
  const friend = await visitor(await share(page));
  await expectBoard(friend, await drawn(page));
  relay.latencyMs = 600;
  for (const each of [page, friend]) {
    const [safe] = await covered(page, ".");
    expect(await faceJustAfterClicking(each, safe)).toContain("open");
    await expectBoard(each === page ? friend : page, await drawn(each));
  }
});

test("a lone game takes a few requests, and the room has every click of it", async ({ page }) => {
  const sent = [];
  page.on("request", (request) => request.url().includes("/api/games") && sent.push("request"));
  page.on("websocket", (socket) => {
    sent.push("socket");
    socket.on("framesent", ({ payload }) => payload !== "ping" && sent.push("message"));
  });
  await begin(page);
  const safe = await covered(page, ".");
  await clickAll(page, safe);
  await expect(result(page)).toContainText("New best time");
  await expect(result(page)).toContainText(/guess|logic/);
  expect(sent.length).toBeLessThanOrEqual(6);
  const { status, score, elapsedMs } = await uploaded(page);
  const { left, chord } = score.allClicks;
  expect([status, chord]).toEqual(["won", 0]);
  expect(left).toBeGreaterThan(score.clicks);
  await expect(result(page)).toContainText((Math.floor(elapsedMs / 10) / 100).toFixed(2));
});

test("a script sees the moves that were held back, plays, and keeps a hidden tab from pausing", async ({
  page,
}) => {
  const joined = page
    .waitForEvent("websocket")
    .then((socket) =>
      socket.waitForEvent("framereceived", ({ payload }) => payload.includes("confirmed")),
    );
  const id = await begin(page);
  await joined;
  const [first, second] = await covered(page, "*");
  await flag(page, ...first);
  await expect.poll(async () => (await stored(page)).board).toEqual(await drawn(page));
  const data = { action: "flag", row: second[0], column: second[1] };
  await call(page.request, `games/${id}/moves`, { key: await keyOf(page), data });
  await expect(page.locator(".cell.flag")).toHaveCount(2);
  await expect(page.getByRole("list", { name: "Also here" })).toHaveText("Terminal or script");
  await hideTab(page);
  await expect(page.getByText("Paused")).toBeHidden();
});

test("offline, a mine loses at once, and moves outlast New game and go up by themselves", async ({
  page,
  relay,
}) => {
  const id = await begin(page, relay.url);
  await uploaded(page);
  await button(page, "Settings").click();
  await button(page, "Close").click();
  relay.cut(true);
  const [mine] = await covered(page, "*");
  await cell(page, ...mine).click();
  await flag(page, ...mine);
  await expect(cell(page, ...mine)).toHaveClass(/hit/);
  await expect(note(page)).toContainText("not uploaded yet");
  const lost = await drawn(page);
  await button(page, "New game").click();
  const next = await firstClick(page);
  relay.cut(false);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(async () => (await stored(page, id)).board).toEqual(lost);
  expect((await uploaded(page, next)).version).toBe(1);
  await expect(note(page)).toBeEmpty();
});

test("a second tab is no guest, and tabs that close just after a move leave it stored and paused", async ({
  page,
  context,
}) => {
  const id = await begin(page);
  await uploaded(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectBoard(other, await drawn(page));
  const [first, second] = await covered(page, "*");
  await flag(other, ...first);
  await expect(cell(page, ...first)).toHaveClass(/flag/);
  await expect(page.getByRole("list", { name: "Also here" })).toBeHidden();
  await flag(page, ...second);
  await Promise.all([page, other].map((tab) => tab.close({ runBeforeUnload: true })));
  await expect
    .poll(() => call(context.request, `games/${id}`))
    .toMatchObject({ paused: true, minesLeft: 38 });
});

test("a win during a drop in which a friend lost is taken back, and offered as one's own game", async ({
  page,
  relay,
}) => {
  const id = await begin(page, relay.url);
  await share(page);
  relay.cut(true);
  const [[row, column]] = await covered(page, "*");
  await call(page.request, `games/${id}/moves`, { key: await keyOf(page), data: { row, column } });
  await openAll(page, await covered(page, "."));
  await expect(result(page)).toContainText("Cleared in");
  const won = await drawn(page);
  relay.cut(false);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByRole("alert")).toContainText(
    "Another player hit a mine before they arrived.",
  );
  await expect(page.locator(".verdict")).toContainText("Another player hit it.");
  await button(page, "Keep my board").click();
  await expectBoard(page, won);
  await expect(result(page)).not.toContainText("New best time");
});

test("with the day's allowance spent, the page says so, plays on, and leaves the server alone", async ({
  page,
}) => {
  let requests = 0;
  await page.route(
    "**/api/**",
    (route) => (requests++, route.fulfill({ status: 429, body: "<h1>Error 1027</h1>" })),
  );
  await page.clock.install({ time: "2027-01-01T12:00:00Z" });
  await begin(page);
  await expect(note(page)).toContainText("00:00 UTC");
  for (let games = 0; games < 3; games++) {
    await page.clock.fastForward(30_000);
    await cell(page, ...(await covered(page, "*"))[0]).click();
    await button(page, "New game").click();
    await firstClick(page);
  }
  expect(requests).toBe(1);
  await page.unrouteAll();
  await button(page, "Try now").click();
  expect((await uploaded(page)).status).toBe("playing");
});

test("what could not be loaded during a drop loads afterwards, with no reload", async ({
  page,
}) => {
  await page.route(/assets\/(dialogs|ending|share)/, (route) => route.abort());
  await begin(page);
  await button(page, "Settings").click();
  await expect(page.locator(".notice")).toContainText("could not be loaded");
  await cell(page, ...(await covered(page, "*"))[0]).click();
  await expect(result(page)).toContainText("could not be loaded");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(button(page, "Replay")).toBeEnabled();
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
});

test("with storage blocked, on plain HTTP, play is instant and a reload finds the game by the key in its address", async ({
  page,
  server,
}) => {
  await blockStorage(page);
  await page.goto(`http://home.test:${new URL(server.url).port}/`);
  await button(page, "Expert").click();
  expect(await faceJustAfterClicking(page, [8, 8])).toContain("open");
  await expect(page).toHaveURL(/#[\w-]{20,}$/);
  const { board } = await uploaded(page);
  await button(page, "Pause").click();
  await expect.poll(async () => (await stored(page)).paused).toBe(true);
  await page.reload();
  await button(page, "Resume").click();
  await expectBoard(page, board);
});

test("what the last release kept in the browser opens, and its unfinished game still counts", async ({
  page,
}) => {
  const data = { level: "beginner", moves: [{ row: 4, column: 4 }], noGuess: true };
  const { id, key, version } = await call(page.request, "games", { data });
  const size = { height: 9, width: 9, mines: 10, spread: 8, noGuess: true };
  const kept = {
    settings: { name: "Ada", level: "expert", theme: "dark", firstOpen: "safe" },
    keys: { [id]: key },
    recent: [
      {
        id,
        ...size,
        status: "playing",
        elapsedMs: 0,
        playedAt: 1,
        created: true,
        counts: true,
        version,
      },
    ],
    records: { "beginner-no-guess": { played: 4, won: 3, bestMs: 1 } },
  };
  await page.goto("/favicon.svg");
  await page.evaluate((kept) => {
    for (const [name, value] of Object.entries(kept))
      localStorage[`edgesweeper.${name}`] = JSON.stringify({ format: 1, value });
  }, kept);
  await page.goto("/");
  await expect(button(page, "Expert")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Resume it").click();
  await expect(page).toHaveURL(`/g/${id}`);
  await expect(page.locator(".cell.open").first()).toBeVisible();
  await playToTheEnd(page, 10);
  await expect((await recordsOf(page, "Beginner")).last()).toHaveText("4 of 5");
});
