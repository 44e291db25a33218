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
} from "./support/game";

const noted = (page, kind) => page.locator(`[data-note=${kind}]`);
const verdict = (page) => page.locator(".verdict");

/** One mine among three cells that nothing tells apart. */
const TOSS = { layout: ["*.", ".."], moves: [{ row: 1, column: 1 }] };

test("a hint marks a safe cell and its numbers, says why, and lasts until the next open", async ({
  page,
}) => {
  const game = await openGame(page);
  await button(page, "Hint").click();
  await expect(noted(page, "safe")).toHaveCount(1);
  expect((await call(page.request, `games/${game.id}`)).assisted).toBe(true);
  const { move, because } = await call(page.request, `games/${game.id}/hint`, {
    key: game.key,
    data: {},
  });
  await expect(cell(page, move.row, move.column)).toHaveAttribute("data-note", "safe");
  expect(because.length).toBeGreaterThan(0);
  for (const [row, column] of because)
    await expect(cell(page, row, column)).toHaveAttribute("data-note", "because");
  await expect(page.locator(".remark")).toContainText(`marked number`);
  await expect(page.locator(".remark")).toContainText(`row 1, column ${move.column + 1}`);
  for (const mine of await noted(page, "mine").all()) {
    await expect(mine).toHaveAccessibleName(/row 1, column [146]$/);
  }
  await noted(page, "safe").click();
  await expect(page.locator("[data-note]")).toHaveCount(0);
  await expect(page.locator(".remark")).toBeEmpty();
});

test("a hint says when a guess is needed, and when a flag is wrong", async ({ page }) => {
  await openGame(page, TOSS);
  await page.keyboard.press("h");
  await expect(page.locator(".remark")).toContainText(/a guess is needed.*33% risk/);
  await expect(noted(page, "guess")).toHaveCount(1);

  const flags = [1, 2, 4].map((column) => ({ action: "flag", row: 0, column }));
  await openGame(page, { layout: LAYOUT, moves: [CORNER, ...flags] });
  await button(page, "Hint").click();
  await expect(page.locator(".remark")).toContainText("Its flag is wrong");
});

test("the overlay shows every covered cell's risk, and follows the game", async ({ page }) => {
  const game = await openGame(page, TOSS);
  const odds = page.locator(".odds");
  await button(page, "Odds").click();
  await expect(odds).toHaveText(["33", "33", "33"]);
  await expect(cell(page, 0, 0)).toHaveAccessibleName("covered, row 1, column 1, 33% risk");
  expect((await call(page.request, `games/${game.id}`)).assisted).toBe(true);
  await cell(page, 0, 1).click();
  await expect(odds).toHaveText(["50", "50"]);
  await button(page, "Odds").click();
  await expect(odds).toHaveCount(0);
  await expectBoard(page, ["C1", "C1"]);
});

test("a loss is called a forced guess, or the safe cell is shown", async ({ page }) => {
  await openGame(page, TOSS);
  await cell(page, 0, 0).click();
  await expect(verdict(page)).toContainText("A forced guess, 33% risk");

  await openGame(page);
  await cell(page, 0, 0).click();
  await expect(verdict(page)).toContainText(
    /The ticked cell, row 1, column [235], was provably safe/,
  );
  const place = /row 1, column \d/.exec(await verdict(page).textContent())[0];
  await expect(noted(page, "safe")).toHaveAccessibleName(`covered, ${place}`);
});

test("anyone with the link can scrub the replay, with verdicts on its timeline", async ({
  page,
}) => {
  const moves = [
    CORNER,
    { action: "flag", row: 0, column: 5 },
    { row: 0, column: 2 },
    { row: 0, column: 0 },
  ];
  const game = await createGame(page.request, { layout: LAYOUT, moves });
  await page.goto(game.url);
  await button(page, "Replay").click();
  const scrubber = page.getByRole("slider", { name: "Move" });
  await expect(scrubber).toHaveValue("4");
  await expect(page.locator(".legend li")).toHaveText([
    "first open",
    "provably safe",
    "provably a mine",
  ]);
  await expect(page.locator(".timeline .blunder")).toHaveAttribute("d", /^M4 /);
  await scrubber.press("Home");
  await expectBoard(page, Array(4).fill("CCCCCC"));
  await scrubber.press("ArrowRight");
  await expectBoard(page, OPENED);
  await scrubber.fill("3");
  await expectTopRow(page, "CC1CCF");
  await expect(page.getByLabel("Mines left")).toHaveText("2");
  await expect(page.locator(".replay-step")).toHaveText("Open row 1, column 3 · provably safe");
  await button(page, "Next guess").click();
  await expect(page.locator(".replay-step")).toContainText("provably a mine");
  await button(page, "Previous move").click();
  await button(page, "Replay").click();
  await expectBoard(page, game.board);
});

test("Try this board again gives the same mines, and marks where it began", async ({ page }) => {
  const game = await openGame(page);
  await cell(page, 0, 0).click();
  await button(page, "Try this board again").click();
  await expect(page.getByText("it sets no record")).toBeVisible();
  await expect(cell(page, 3, 5)).toHaveAttribute("data-note", "safe");
  await cell(page, 3, 5).click();
  await flag(page, 0, 0);
  await expectTopRow(page, "FCCCCC");
  await expect(page).not.toHaveURL(new RegExp(game.id));
});
