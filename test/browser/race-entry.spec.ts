import { expect, test } from "./fixtures";
import {
  button,
  call,
  cell,
  CORNER,
  createGame,
  expectBoard,
  expectTopRow,
  flag,
  LAYOUT,
  OPENED,
  openGame,
  visitLive,
} from "./support/game";

async function enterRace(page) {
  const race = await call(page.request, "races", { data: { layout: LAYOUT, start: CORNER } });
  const entry = await call(page.request, `races/${race.id}/entries`, { data: { name: "Ada" } });
  await visitLive(page, entry.playUrl);
  return { race, entry };
}

test("Challenge a friend makes a race on this board, with the time to beat", async ({ page }) => {
  const game = await openGame(page);
  for (const column of [1, 2, 4]) await cell(page, 0, column).click();
  await button(page, "Share").click();
  await button(page, "Challenge a friend").click();
  await expect(page).toHaveURL(/\/r\//);
  const race = await call(page.request, `races/${page.url().split("/").at(-1)}`);
  expect(race.targetMs).toBe((await call(page.request, `games/${game.id}`)).elapsedMs);
  const time = (Math.floor(race.targetMs / 10) / 100).toFixed(2);
  await expect(page.getByText("Time to beat")).toHaveText(`Time to beat ${time} s`);

  const moves = [CORNER, ...[1, 2, 4].map((column) => ({ row: 0, column }))];
  const { id } = await createGame(page.request, { layout: LAYOUT, moves });
  await page.goto((await call(page.request, "races", { data: { fromGame: id } })).url);
  await expect(page.getByText("Time to beat")).toHaveText("Time to beat 0.00 s");
});

test("an entry's page plays, with no pause or new game, and leads back to its race", async ({
  page,
}) => {
  const { race } = await enterRace(page);
  await expectBoard(page, OPENED);
  for (const name of ["Pause", "New game", "Share", "Expert"])
    await expect(button(page, name)).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Back to the race" })).toHaveAttribute(
    "href",
    `/r/${race.id}`,
  );
  await page.keyboard.press("F2");
  await button(page, "Hint").click();
  await expect(page.getByRole("dialog")).toContainText("out of the race’s ranking");
  await button(page, "Cancel").click();
  for (const column of [1, 2, 4]) await cell(page, 0, column).click();
  await expect(page.getByRole("heading", { name: "Cleared in" })).toBeVisible();
  await button(page, "Menu").click();
  await expect(button(page, "Download the board as MBF")).toBeVisible();
  await expect(button(page, "Challenge a friend")).toHaveCount(0);
  await expect
    .poll(async () => (await call(page.request, `races/${race.id}`)).standings[0].rank)
    .toBe(1);
});

test("a lost entry shows only its mine, and its watch link explains the wait", async ({
  page,
  visitor,
}) => {
  const { entry } = await enterRace(page);
  await flag(page, 0, 1);
  await cell(page, 0, 0).click();
  await expectTopRow(page, "XFCCCC");
  await expect(page.getByText("stay hidden while others can still play")).toBeVisible();
  await expect(page.getByText("3BV")).toHaveCount(0);
  await expect(button(page, "Try this board again")).toHaveCount(0);
  const watcher = await visitor(entry.url);
  await expect(watcher.getByRole("heading", { name: "This game is hidden for now" })).toBeVisible();
});

test("an entry that the close found unfinished says so, and its clock stops", async ({ page }) => {
  // A race cannot be closed on demand, so the socket's news of it is played here.
  let line;
  await page.routeWebSocket(/\/live/, (socket) => (line = socket));
  const race = await call(page.request, "races", { data: { layout: LAYOUT, start: CORNER } });
  const entry = await call(page.request, `races/${race.id}/entries`, { data: { name: "Ada" } });
  await page.goto(entry.playUrl);
  await expect.poll(() => line).toBeDefined();
  line.send(
    JSON.stringify({ type: "game", game: { ...entry, status: "expired", elapsedMs: 4_000_000 } }),
  );
  await expect(page.getByRole("heading", { name: "Left unfinished" })).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText("4000");
  await expect(button(page, "Hint")).toHaveCount(0);
});
