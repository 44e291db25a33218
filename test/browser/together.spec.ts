import { expect, test } from "./fixtures";
import {
  button,
  call,
  cell,
  CORNER,
  createGame,
  drawn,
  expectBoard,
  expectTopRow,
  firstClick,
  flag,
  gameIdOf,
  hideTab,
  hover,
  LAYOUT,
  OPENED,
  openGame,
  storedMoves,
} from "./support/game";

const people = (page) => page.getByRole("list", { name: "Also here" }).getByRole("listitem");
const MARKUP = "<img src=x onerror=x()>";

async function linksOf(page) {
  await button(page, "Share").click();
  const play = await page.getByRole("textbox", { name: "Link to play" }).inputValue();
  await button(page, "Link to watch").click();
  const watch = await page.getByRole("textbox", { name: "Link to watch" }).inputValue();
  await button(page, "Close").click();
  return { play, watch };
}

test("two players and a watcher share moves, names and pointers, which are throttled and never sent to nobody", async ({
  page,
  visitor,
}) => {
  const pointed = [];
  page.on("websocket", (socket) =>
    socket.on(
      "framesent",
      ({ payload }) => payload.includes('"pointer"') && pointed.push(JSON.parse(payload).cell),
    ),
  );
  const game = await openGame(page);
  await hover(page, 3, 3);
  const watcher = await visitor(game.url);
  await expect(people(page)).toHaveText(["1 watching"]);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const column of [0, 1, 2, 3, 4, 5]) await hover(page, 2, column);
  await page.clock.runFor(100);
  await expect
    .poll(() => pointed)
    .toEqual([
      { row: 2, column: 0 },
      { row: 2, column: 5 },
    ]);
  await page.clock.resume();

  const friend = await visitor(game.playUrl);
  await button(friend, "Share").click();
  await friend.getByRole("dialog").getByLabel("Your name").fill(MARKUP);
  await button(friend, "Close").click();
  await expect(people(page)).toHaveText([MARKUP, "1 watching"]);
  await expect(people(watcher)).toContainText([MARKUP]);

  await hover(friend, 0, 4);
  const pointer = page.locator(".pointer");
  const target = await cell(page, 0, 4).boundingBox();
  await expect
    .poll(() => pointer.boundingBox())
    .toMatchObject({ x: target.x - 1, y: target.y - 1 });

  await expect(watcher.getByText("You are watching.")).toBeVisible();
  await expect(watcher.getByText("ask a player for the link to play")).toBeVisible();
  await expect(watcher.getByRole("link", { name: "Play your own" })).toBeVisible();
  await cell(watcher, 0, 0).click();
  await flag(watcher, 0, 3);
  const pauses = [];
  page.on("request", (request) => request.postData()?.includes('"pause"') && pauses.push(request));
  await hideTab(page);
  await flag(page, 0, 0);
  await expectTopRow(friend, "FCCCCC");
  expect(pauses, "a hidden tab leaves a shared game running").toEqual([]);
  await cell(friend, 1, 1).click();
  await cell(friend, 0, 4).click();
  for (const each of [page, friend, watcher]) {
    await expectTopRow(each, "F11F2F");
    await expect(each.getByRole("heading", { name: "Cleared in" })).toBeVisible();
  }
  expect(await storedMoves(page, game)).toEqual(["open 3,5", "flag 0,0", "chord 1,1", "open 0,4"]);
  await button(watcher, "Replay").click();
  await expect(watcher.locator(".replay-step")).toContainText(MARKUP);
  await expect(watcher.locator("main img")).toHaveCount(0);
});

test("a change of level asks in mid-game, then takes everyone along", async ({ page, visitor }) => {
  await page.goto("/");
  await button(page, "Intermediate").click();
  const links = await linksOf(page);
  expect(page.url()).toBe(links.watch);
  const [friend, watcher] = [await visitor(links.play), await visitor(links.watch)];
  await expect(people(friend)).toHaveText(["Guest", "1 watching"]);
  const first = await firstClick(friend);

  await button(friend, "Expert").click();
  await button(friend, "Cancel").click();
  await expect(button(friend, "Intermediate")).toHaveAttribute("aria-pressed", "true");
  await button(friend, "Expert").click();
  await button(friend, "Start for everyone").click();
  for (const each of [page, friend, watcher])
    await expectBoard(each, Array(16).fill("C".repeat(30)));
  const next = gameIdOf(page);
  expect(next).not.toBe(first);
  expect(friend.url()).toBe(links.play.replace(first, next));
  for (const each of [page, watcher]) expect(each.url()).toBe(links.watch.replace(first, next));
  await firstClick(page);
  await expectBoard(watcher, await drawn(page));
  await expect(watcher.getByText("You are watching.")).toBeVisible();

  // The watcher has never had the key, and so comes by the old link as a latecomer would.
  await watcher.goto(links.play);
  await button(watcher, "Go to it").click();
  await expectBoard(watcher, await drawn(page));
  await expect(button(watcher, "New game")).toBeVisible();
});

test("a wrong key watches, and the right one pasted over it plays", async ({ page }) => {
  const game = await createGame(page.request, { layout: LAYOUT });
  await page.goto(`${game.url}#${"x".repeat(game.key.length)}`);
  await expect(page.getByText("The key in this link is wrong")).toBeVisible();
  await expect(page.getByText("You are watching.")).toBeVisible();
  await page.goto(`${game.playUrl}).`);
  await expect(button(page, "New game")).toBeVisible();
  await cell(page, 3, 5).click();
  await expectBoard(page, OPENED);
  await page.goto(game.url);
  await expect(button(page, "New game")).toBeVisible();
});

test("only its maker's deletion takes a game from the server, and those present are told", async ({
  page,
  visitor,
}) => {
  async function deleteLatest(stats, cost) {
    await stats.goto(new URL("/history", page.url()).href);
    await stats.getByRole("button", { name: /^Delete Beginner/ }).click();
    await expect(stats.getByRole("dialog")).toContainText(cost);
    await button(stats, "Delete").click();
    await expect(stats.getByText("No games yet")).toBeVisible();
  }
  await page.goto("/");
  const links = await linksOf(page);
  const id = gameIdOf(page);
  const [friend, watcher] = [await visitor(links.play), await visitor(page.url())];
  await cell(friend, 4, 4).click();
  await expect(cell(page, 4, 4)).toHaveClass(/open/);
  await deleteLatest(friend, "Anyone else who played it keeps it");
  expect((await call(page.request, `games/${id}`)).id).toBe(id);

  await deleteLatest(page, "its links stop working");
  await expect(watcher.getByRole("heading", { name: "No such game" })).toBeVisible();
  expect((await page.request.get(`/api/games/${id}`)).status()).toBe(404);
});

test("Share copies, and uses the share sheet where there is one", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => void (window.sharedUrl = url);
  });
  const game = await openGame(page);
  await button(page, "Share").click();
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(game.playUrl);
  await button(page, "Link to watch").click();
  await button(page, "Send…").click();
  expect(await page.evaluate(() => window.sharedUrl)).toBe(game.url);
});

test("playing and sharing work over plain HTTP on a home network", async ({ page, server }) => {
  await page.goto(`http://home.test:${new URL(server.url).port}/`);
  expect(
    await page.evaluate(() => [
      isSecureContext,
      typeof navigator.clipboard,
      typeof crypto.randomUUID,
    ]),
  ).toEqual([false, "undefined", "undefined"]);
  await firstClick(page);
  await button(page, "Share").click();
  await expect(page.getByRole("img", { name: "QR code: Link to play" })).toBeVisible();
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  await page.getByLabel("Your name").focus();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByLabel("Your name")).toHaveValue(new RegExp(`^${page.url()}#[\\w-]{20,}$`));
  await expect(page.getByText("a name has at most 24")).toBeVisible();
});

test("after trying a board again alone, a new game brings everyone together, still no-guess", async ({
  page,
  visitor,
}) => {
  await page.goto("/");
  await page.getByRole("switch", { name: "No-guess" }).click();
  await expect(page.getByRole("switch", { name: "No-guess" })).toBeChecked();
  const game = await openGame(page);
  const friend = await visitor(game.playUrl);
  await expect(people(page)).toHaveCount(1);
  await cell(page, 0, 0).click();
  await button(page, "Try this board again").click();
  await expect(page.getByText("The others stay where they were")).toBeVisible();
  await expect(page.getByRole("switch", { name: "No-guess" })).toBeChecked();
  await firstClick(page, 3, 5);

  await button(page, "Expert").click();
  await expect(friend).not.toHaveURL(new RegExp(game.id));
  await expect(page).toHaveURL(new RegExp(gameIdOf(friend)));
  await flag(page, 0, 0);
  await expect(cell(friend, 0, 0)).toHaveClass(/flag/);
  expect(await call(page.request, `games/${gameIdOf(page)}`)).toMatchObject({
    mines: 99,
    noGuess: true,
  });
});

test("New game on an old result joins the game in progress, and the group keeps its lives", async ({
  page,
}) => {
  const game = await openGame(page, { layout: LAYOUT, lives: 2, moves: [CORNER] });
  for (const column of [0, 3]) await cell(page, 0, column).click();
  await button(page, "Try this board again").click();
  await expect(page.getByText("The others stay where they were")).toBeVisible();
  await button(page, "Expert").click();
  await expect(cell(page, 15, 29)).toBeVisible();
  const next = gameIdOf(page);
  const played = await call(page.request, `games/${next}/moves`, { key: game.key, data: CORNER });
  expect(played).toMatchObject({ lives: 2, status: "playing" });

  await page.goto(game.playUrl);
  await expect(page.getByText("The players have moved on")).toBeVisible();
  await button(page, "New game").click();
  await expect(page).toHaveURL(new RegExp(next));
  expect((await call(page.request, `games/${next}`)).rematchId).toBeNull();
});
