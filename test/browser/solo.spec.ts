import { expect, expectAccessible, test } from "./fixtures";
import {
  button,
  call,
  cell,
  covered,
  drawn,
  expectBoard,
  expectTopRow,
  firstClick,
  flag,
  gameIdOf,
  hideTab,
  keyOf,
  openAll,
  OPENED,
  openGame,
  playToTheEnd,
  recordsOf,
  uploaded,
} from "./support/game";

const result = (page) => page.getByRole("region", { name: "Result" });

async function startCustom(page, fields) {
  await button(page, "Custom").click();
  for (const [name, value] of Object.entries(fields)) {
    await page.getByRole("textbox", { name }).fill(String(value));
  }
  await button(page, "Start").click();
}

test("the home page is a board, the first click makes the game, and leaving or reloading loses nothing", async ({
  page,
}) => {
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.method()));
  await page.goto("/");
  await expectBoard(page, Array(9).fill("C".repeat(9)));
  await button(page, "Intermediate").click();
  await expectBoard(page, Array(16).fill("C".repeat(16)));
  await flag(page, 15, 15);
  expect(calls).toEqual([]);
  const id = await firstClick(page);
  await expect.poll(() => calls).toEqual(["POST"]);
  expect(new URL(page.url()).hash).toBe("");
  await expectBoard(page, (await uploaded(page, id)).board);

  const board = await drawn(page);
  expect(board[15][15]).toBe("F");
  await page.goto("/");
  await expect(button(page, "Intermediate")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Resume it").click();
  await expect(page).toHaveURL(`/g/${id}`);
  await expectBoard(page, board);
  await page.reload();
  await button(page, "Resume").click();
  await flag(page, 15, 15);
  await expect.poll(async () => (await call(page.request, `games/${id}`)).board[15][15]).toBe("?");
});

test("a whole no-guess game is won, scored and recorded once, apart from classic games", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("switch", { name: "No-guess" }).check();
  await page.reload();
  await expect(page.getByRole("switch", { name: "No-guess" })).toBeChecked();
  const id = await firstClick(page, 4, 4);
  const safe = await covered(page, ".");
  await playToTheEnd(page, 10);
  const game = await uploaded(page, id);
  expect(game).toMatchObject({ status: "won", noGuess: true, assisted: false });
  const time = `${(Math.floor(game.elapsedMs / 10) / 100).toFixed(2)} s`;
  await expect(result(page)).not.toContainText(/3BV|Efficiency|chord/);
  await button(page, "How fast was that?").click();
  await expect(result(page)).toContainText(
    `Cleared in ${time}New best time3BV${game.score.threeBV}`,
  );
  await expect(result(page)).toContainText("Pure logic");
  await expect(page.getByLabel("Mines left")).toHaveText("0");

  await page.reload();
  await button(page, "Try this board again").click();
  await firstClick(page, 4, 4);
  await openAll(page, safe);
  await expect(result(page)).toContainText("Cleared in");
  const records = await recordsOf(page, "Beginner");
  await expect(records).toContainText([time, "1 of 1"]);
  await expect(page.getByRole("table", { name: "Games" }).getByRole("rowheader")).toContainText([
    "Practice",
    "No-guess",
  ]);
});

test("an assisted game, and one that a script moved in, set no record", async ({ page }) => {
  await page.goto("/");
  await button(page, "Intermediate").click();
  const helpers = [
    async () => {
      await button(page, "Hint").click();
      await expect(
        page.getByText("With a hint or the odds, this game sets no record."),
      ).toBeVisible();
    },
    async () => {
      await uploaded(page);
      const key = await keyOf(page);
      const cells = (await drawn(page)).join("").indexOf("C");
      const data = { action: "question", row: Math.floor(cells / 16), column: cells % 16 };
      await call(page.request, `games/${gameIdOf(page)}/moves`, { key, data });
      await expect(page.locator(".cell.question")).toHaveCount(1);
    },
    async () => {},
  ];
  for (const help of helpers) {
    await firstClick(page);
    await help();
    await cell(page, ...(await covered(page, "*")).at(-1)).click();
    await expect(result(page)).toBeVisible();
    await button(page, "New game").click();
    await expect(page.locator(".cell.open")).toHaveCount(0);
  }
  await expect((await recordsOf(page, "Intermediate")).last()).toHaveText("0 of 1");
});

test("a custom game takes its size and rules, and says what is wrong with bad ones", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("switch", { name: "No-guess" }).check();
  await startCustom(page, { Width: 2, Height: 2, Mines: 2 });
  await expect(page.getByRole("dialog")).toContainText("No board without guesses was found.");
  await expect(page.locator(".cell")).toHaveCount(81);
  await button(page, "Close").click();
  await page.getByRole("switch", { name: "No-guess" }).uncheck();

  await button(page, "Custom").click();
  const refusals = [
    ["Width", "101", "Width must be a whole number from 1 to 100."],
    ["Height", "", "Height must be a whole number from 1 to 100."],
    ["Mines", "2.5", "Mines must be a whole number from 1 to 99."],
    ["Mines", "100", "Mines must be a whole number from 1 to 99."],
  ];
  for (const [name, value, message] of refusals) {
    await page.getByRole("textbox", { name }).fill(value);
    await expect(page.getByText(message)).toBeVisible();
    await expect(button(page, "Start")).toBeDisabled();
    await page.getByRole("textbox", { name }).fill("10");
  }
  await page.getByRole("textbox", { name: "Width" }).fill("12");
  await page.getByLabel("The first cell").selectOption("safe");
  await page.getByLabel("An empty cell opens").selectOption("4");
  await button(page, "Start").click();
  await page.reload();
  const game = await uploaded(page, await firstClick(page));
  expect(game).toMatchObject({ width: 12, height: 10, mines: 10, firstOpen: "safe", spread: 4 });
});

test("many restarts leave the history alone, and one clock that counts past 999", async ({
  page,
}) => {
  await page.goto("/");
  const entries = await page.evaluate(() => history.length);
  await button(page, "Expert").click();
  for (let restarts = 0; restarts < 5; restarts++) {
    await firstClick(page);
    await page.keyboard.press("F2");
    await expect(page).toHaveURL("/");
  }
  await expect(page.getByRole("timer")).toHaveText("0");
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.clock.install();
  await firstClick(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1_000_000);
  async function shownAfter(milliseconds) {
    await page.clock.runFor(milliseconds);
    return Number(await page.getByRole("timer").textContent());
  }
  await expect.poll(() => shownAfter(1000)).toBeGreaterThan(999);
  const before = await shownAfter(0);
  // Either reading may come a frame before its second's tick.
  expect([19, 20, 21]).toContain((await shownAfter(20_000)) - before);
});

test("pause covers the board, and a hidden tab pauses a solo game", async ({ page }) => {
  const game = await openGame(page);
  const isPaused = async () => (await call(page.request, `games/${game.id}`)).paused;
  await button(page, "Pause").click();
  await expectBoard(page, Array(4).fill("CCCCCC"));
  await expect.poll(isPaused).toBe(true);
  await button(page, "Resume").click();
  await expectBoard(page, OPENED);
  await expect.poll(isPaused).toBe(false);
  await hideTab(page);
  await expect.poll(isPaused).toBe(true);
});

test("a wrong flag is drawn crossed, and named if it caused the loss", async ({ page }) => {
  await openGame(page);
  await flag(page, 0, 1);
  await cell(page, 1, 1).click();
  await expectTopRow(page, "X!1*C*");
  await expect(cell(page, 0, 1)).toHaveAccessibleName("wrong flag, row 1, column 2");
  const pictures = await Promise.all(
    [0, 1, 3].map((column) =>
      cell(page, 0, column).evaluate((each) => getComputedStyle(each).backgroundImage),
    ),
  );
  expect(new Set(pictures).size).toBe(3);
  await expect(result(page)).toContainText(
    "The wrong flag at row 1, column 2 let a chord open a mine.",
  );
});

test("one click opens all of 100×100, also the cells that are scrolled away", async ({ page }) => {
  const layout = [...Array(99).fill(".".repeat(100)), `${".".repeat(99)}*`];
  const game = await openGame(page, { layout });
  await cell(page, 0, 0).click();
  await expect(result(page)).toBeVisible();
  await expectBoard(page, (await call(page.request, `games/${game.id}`)).board);
});

test("an unknown game or page says so, and so does an answer that is not JSON", async ({
  page,
}) => {
  await page.goto("/g/0123456789abcdef");
  await expect(page.getByRole("heading", { name: "No such game" })).toBeVisible();
  await expect(page.getByText("delete themselves")).toBeVisible();
  await expectAccessible(page);
  expect((await page.goto("/nowhere")).status()).toBe(404);
  await page.getByRole("link", { name: "Play your own" }).click();
  await expect(page.getByRole("grid")).toBeVisible();

  await page.route("**/api/**", (route) =>
    route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" }),
  );
  await page.goto("/g/0123456789abcdef");
  await expect(page.getByText("The server cannot be reached just now.")).toBeVisible();
  await expect(button(page, "Try again")).toBeVisible();
});
