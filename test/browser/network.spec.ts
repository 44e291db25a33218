import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "./fixtures";
import {
  button,
  call,
  cell,
  centreOf,
  CORNER,
  createGame,
  drawn,
  expectBoard,
  expectTopRow,
  firstClick,
  flag,
  LAYOUT,
  openGame,
  playToTheEnd,
  storedMoves,
} from "./support/game";

const lost = (page) => page.getByText("Connection lost.");

/** No cell of the top row is a 0, so each click there opens exactly one. */
const STRIP = { layout: [".".repeat(25), "*".repeat(25)] };

for (const way of ["socket", "HTTP"]) {
  test(`at 200 ms of latency over ${way}, 12 clicks a second are all kept`, async ({
    page,
    relay,
  }) => {
    relay.blocksSockets = way === "HTTP";
    const game = await createGame(page.request, STRIP);
    const sent = new Set();
    let [unanswered, mostUnanswered, mostPosts] = [0, 0, 0];
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => {
        if (payload.includes('"report"')) mostUnanswered = Math.max(mostUnanswered, ++unanswered);
      });
      socket.on("framereceived", ({ payload }) => payload.includes('"received"') && unanswered--);
    });
    page.on("request", (request) => {
      if (!request.url().endsWith("/report")) return;
      const { commands } = request.postDataJSON();
      for (const { ref } of commands) sent.add(ref);
      mostPosts = Math.max(mostPosts, commands.length);
    });
    await page.goto(`${relay.url}/g/${game.id}#${game.key}`);
    const points = await Promise.all(
      [...Array(24).keys()].map((column) => centreOf(page, 0, column)),
    );
    await cell(page, 0, 24).click({ button: "right" });
    await expect.poll(() => storedMoves(page, game)).toHaveLength(1);
    if (way === "socket")
      await expect.poll(async () => (await flag(page, 0, 24), mostUnanswered)).toBeGreaterThan(0);
    relay.latencyMs = 200;
    sent.clear();
    await Promise.all(
      points.map(({ x, y }, place) =>
        sleep((place * 1000) / 12).then(() => page.mouse.click(x, y)),
      ),
    );
    const opens = points.map((_, column) => `open 0,${column}`);
    await expect.poll(async () => (await storedMoves(page, game)).slice(-24)).toEqual(opens);
    await expect(page.locator(".cell.open")).toHaveCount(24);
    // One round trip for each click would fall ever further behind.
    if (way === "socket") expect([sent.size, mostUnanswered > 1]).toEqual([0, true]);
    else expect([sent.size, mostPosts > 1]).toEqual([24, true]);
  });
}

test("with no answer at all, presses and marks show at once, and count once later", async ({
  page,
  relay,
}) => {
  const game = await openGame(page, undefined, relay.url);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  relay.silenceSockets();
  await flag(page, 0, 0);
  await cell(page, 0, 1).click();
  await expectTopRow(page, "FCCCCC");
  await expect(page.getByLabel("Mines left")).toHaveText("2");
  await expect(cell(page, 0, 1)).toHaveAttribute("data-note", "pressed");
  expect(await storedMoves(page, game)).toEqual(["open 3,5"]);
  await page.clock.resume();
  await expectTopRow(page, "F1CCCC");
  expect(await storedMoves(page, game)).toEqual(["open 3,5", "flag 0,0", "open 0,1"]);
});

test("moves whose answers were lost are resent, and do not count twice", async ({
  page,
  relay,
}) => {
  const game = await openGame(page, undefined, relay.url);
  relay.silenceSockets(["down"]);
  for (let marks = 0; marks < 4; marks++) await flag(page, 0, 0);
  await cell(page, 0, 1).click();
  await expectTopRow(page, "F1CCCC");
  const marks = ["flag 0,0", "question 0,0", "unmark 0,0", "flag 0,0"];
  expect(await storedMoves(page, game)).toEqual(["open 3,5", ...marks, "open 0,1"]);
});

const WAKINGS = {
  "the regular ping": (page) => page.clock.fastForward(20_000),
  "the tab coming back": (page) =>
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))),
  "the network coming back": (page) => page.evaluate(() => dispatchEvent(new Event("online"))),
};

test("a connection that died in silence is found", async ({ page, relay }) => {
  await page.clock.install();
  const game = await openGame(page, STRIP, relay.url);
  for (const [column, [name, wake]] of Object.entries(WAKINGS).entries()) {
    await test.step(`by ${name}`, async () => {
      relay.silenceSockets();
      await call(page.request, `games/${game.id}/moves`, {
        key: game.key,
        data: { row: 0, column },
      });
      await expect(page.locator(".cell.open")).toHaveCount(column);
      const reconnected = page
        .waitForEvent("websocket", { timeout: 12_000 })
        .then((socket) => socket.waitForEvent("framereceived"));
      await wake(page);
      await page.clock.fastForward(4000);
      await reconnected;
      await expect(page.locator(".cell.open")).toHaveCount(column + 1);
    });
  }
});

test("a crash and restart of the server in mid-game loses no move", async ({ page, server }) => {
  const game = await openGame(page);
  await flag(page, 0, 0);
  await server.kill();
  try {
    await expect(lost(page)).toBeVisible();
    await flag(page, 0, 3);
    await flag(page, 0, 3);
    await cell(page, 1, 1).click();
    await expectTopRow(page, "FCC?CC");
  } finally {
    await server.restart();
  }
  await expectTopRow(page, "F11?CC");
  await expect(lost(page)).toBeHidden();
  await cell(page, 0, 4).click();
  await expectTopRow(page, "F11F2F");
  const moves = ["open 3,5", "flag 0,0", "flag 0,3", "question 0,3", "chord 1,1", "open 0,4"];
  expect(await storedMoves(page, game)).toEqual(moves);
});

test("a whole game with WebSockets blocked, which a watcher follows", async ({
  page,
  relay,
  visitor,
}) => {
  relay.blocksSockets = true;
  await page.goto(relay.url);
  await page.getByRole("switch", { name: "No-guess" }).check();
  await firstClick(page, 4, 4);
  await button(page, "Share").click();
  await button(page, "Close").click();
  await expect(page.getByText("No live connection.")).toBeVisible();
  const watcher = await visitor(page.url());
  await playToTheEnd(page, 10);
  await expect(page.getByRole("heading", { name: "Cleared in" })).toBeVisible();
  await expect(lost(page)).toBeHidden();
  await expectBoard(watcher, await drawn(page));
});

test("after a rate limit on the socket, moves are resent from the refused one", async ({
  page,
}) => {
  const game = await createGame(page.request, { layout: LAYOUT, moves: [CORNER] });
  const refs = [];
  let live = false;
  await page.routeWebSocket(/\/live/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((text) => (socket.send(text), (live ||= text.includes("confirmed"))));
    let refusing = true;
    socket.onMessage((text) => {
      const ref = text.startsWith("{") ? JSON.parse(text).commands?.[0]?.ref : undefined;
      if (refs.includes(ref)) refusing = false;
      if (ref) refs.push(ref);
      const problem = { status: 429, title: "", code: "rate_limited", detail: "" };
      if (ref && refusing) socket.send(JSON.stringify({ type: "problem", ref: null, problem }));
      else server.send(text);
    });
  });
  await page.goto(game.playUrl);
  await expect.poll(() => live).toBe(true);
  await flag(page, 0, 0);
  await cell(page, 1, 1).click();
  await expect(page.getByText("your moves wait for it")).toBeVisible();
  await expectTopRow(page, "F11CCC");
  expect(await storedMoves(page, game)).toEqual(["open 3,5", "flag 0,0", "chord 1,1"]);
});
