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

/** Steps through a proof to its end. */
async function walk(page) {
  const onwards = page.locator(".remark").getByRole("button", { name: /Show me|Next step/ });
  await expect(onwards).toBeVisible();
  while (await onwards.isEnabled()) await onwards.click();
}

test("a hint first says where to look, then walks to a safe cell, and lasts until the next open", async ({
  page,
}) => {
  const game = await openGame(page);
  await button(page, "Hint").click();
  await expect(page.locator(".remark")).toContainText("Look at the marked number");
  await expect(noted(page, "safe")).toHaveCount(0);
  await expect.poll(async () => (await call(page.request, `games/${game.id}`)).assisted).toBe(true);
  await walk(page);
  const { move } = await call(page.request, `games/${game.id}/hint`, { key: game.key, data: {} });
  await expect(cell(page, move.row, move.column)).toHaveAttribute("data-note", "safe");
  await cell(page, move.row, move.column).click();
  await expect(page.locator("[data-note]")).toHaveCount(0);
  await expect(page.locator(".remark")).toHaveCount(0);
});

test("a hint says when a flag is wrong", async ({ page }) => {
  const flags = [1, 2, 4].map((column) => ({ action: "flag", row: 0, column }));
  await openGame(page, { layout: LAYOUT, moves: [CORNER, ...flags] });
  await button(page, "Hint").click();
  await expect(page.locator(".remark")).toContainText(/^The flag at row 1, column \d is wrong/);
  await walk(page);
  await expect(page.locator(".remark")).toContainText("Take the wrong flag off");
});

test("the overlay shows every covered cell's risk, and follows the game", async ({ page }) => {
  const game = await openGame(page, TOSS);
  const odds = page.locator(".odds");
  await button(page, "Odds").click();
  await expect(odds).toHaveText(["33", "33", "33"]);
  await expect(cell(page, 0, 0)).toHaveAccessibleName("covered, row 1, column 1, 33% risk");
  await expect.poll(async () => (await call(page.request, `games/${game.id}`)).assisted).toBe(true);
  await cell(page, 0, 1).click();
  await expect(odds).toHaveText(["50", "50"]);
  await button(page, "Odds").click();
  await expect(odds).toHaveCount(0);
  await expectBoard(page, ["C1", "C1"]);
});

test("a forced guess is called so by the hint and the result, also when a flag and a chord made it", async ({
  page,
}) => {
  await openGame(page, TOSS);
  await page.keyboard.press("h");
  await expect(page.locator(".remark")).toContainText(/a guess is needed.*33% risk/);
  await expect(noted(page, "guess")).toHaveCount(1);
  await cell(page, 0, 0).click();
  await expect(verdict(page)).toContainText("A forced guess, 33% risk");

  await openGame(page, { layout: ["*..", "..."], moves: [{ row: 0, column: 2 }] });
  await flag(page, 1, 0);
  await cell(page, 0, 1).click();
  await expect(verdict(page)).toHaveText(/^A forced guess, 50% risk[^.]*\.\s*$/);
});

test("a blunder is proved, can be played on from, and becomes a puzzle", async ({ page }) => {
  await openGame(page);
  await cell(page, 0, 0).click();
  await expect(verdict(page)).toContainText("The numbers showed that this was a mine.");
  await button(page, "Show why").click();
  await expectBoard(page, OPENED);
  await walk(page);
  await expect(cell(page, 0, 0)).toHaveAttribute("data-note", /mine/);

  await button(page, "Undo and continue").dblclick();
  await expect(page.getByText("it sets no record")).toBeVisible();
  await expectBoard(page, OPENED);
  await page.goto("/learn#mistakes");
  await expectBoard(page, OPENED);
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
  await expect(page.locator(".replay-count")).toContainText("4/4");
  await expect(page.locator(".legend li")).toHaveText([
    "first cell",
    "sure to be safe",
    "sure to be a mine",
  ]);
  await expect(page.locator(".timeline .blunder")).toHaveAttribute("d", /^M800 /);
  await scrubber.press("Home");
  await expectBoard(page, Array(4).fill("CCCCCC"));
  await scrubber.press("ArrowRight");
  await expectBoard(page, OPENED);
  await scrubber.fill("600");
  await expectTopRow(page, "CC1CCF");
  await expect(page.getByLabel("Mines left")).toHaveText("2");
  await expect(page.locator(".replay-step")).toHaveText("Open row 1, column 3 · sure to be safe");
  await button(page, "Next guess").click();
  await expect(page.locator(".replay-step")).toContainText("sure to be a mine");
  await button(page, "Previous move").click();
  await button(page, "Replay").click();
  await expectBoard(page, game.board);
});

test("the result names the costliest habit, and the replay shows the better click beside the fewest", async ({
  page,
}) => {
  await openGame(page, { layout: ["...", ".*.", "...", "..*"] });
  const open = async (...places) => {
    for (const [row, column] of places) await cell(page, +row, +column).click();
  };
  await open("00", "01", "10");
  await flag(page, 1, 1);
  await open("02", "12", "20", "21", "22", "30");
  await button(page, "How fast was that?").click();
  await expect(page.locator(".habit")).toContainText(
    /cells one by one where a chord would do, 2 clicks/,
  );
  await button(page, "Show where").click();
  await expect(page.locator(".replay-step")).toContainText(
    "Better here: a chord at row 1, column 2. It opens the 2 ticked cells, and saves 1 click.",
  );
  await expectBoard(page, ["11C", "1FC", "CCC", "CCC"]);
  await expect(noted(page, "safe")).toHaveCount(2);
  await page.getByRole("button", { name: "Compare with the fewest clicks" }).click();
  await page.getByRole("slider", { name: "Move" }).press("End");
  await expect(page.locator(".fewest .open")).toHaveCount(10);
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
