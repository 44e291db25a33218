import { expect, test } from "./fixtures";
import { button, cell, expectTopRow, flag, hover, openGame, sentMoves } from "./support/game";

const CHORDED = "F11CCC";
const pressed = (page) => page.locator("[data-note=pressed]");

/** A game with the mine at (0, 0) flagged, and the list of moves sent after that. */
async function readyToChord(page) {
  const sent = sentMoves(page);
  await openGame(page);
  await flag(page, 0, 0);
  await expect.poll(() => sent).toEqual(["flag 0,0"]);
  sent.length = 0;
  return sent;
}

/** Moves travel in order, so once a last flag is out, whatever came before it is in the list. */
async function expectSent(page, sent, moves) {
  await flag(page, 0, 5);
  await expect.poll(() => sent).toEqual([...moves, "flag 0,5"]);
}

test("the pressed look follows the pointer, and the release opens", async ({ page }) => {
  await openGame(page);
  await hover(page, 0, 0);
  await page.mouse.down();
  await expect(cell(page, 0, 0)).toHaveAttribute("data-note", "pressed");
  await hover(page, 0, 1);
  await expect(cell(page, 0, 1)).toHaveAttribute("data-note", "pressed");
  await expect(pressed(page)).toHaveCount(1);
  await page.mouse.up();
  await expectTopRow(page, "C1CCCC");
});

test("a release off the board does nothing", async ({ page }) => {
  const sent = sentMoves(page);
  await openGame(page);
  await hover(page, 0, 0);
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await expect(pressed(page)).toHaveCount(0);
  await page.mouse.up();
  await expectSent(page, sent, []);
});

test("a right press marks at once, through flag, question mark and clear, with no menu", async ({
  page,
}) => {
  await openGame(page);
  await page.evaluate(() => {
    window.menus = [];
    addEventListener("contextmenu", (event) => menus.push(event.defaultPrevented));
  });
  await hover(page, 0, 0);
  for (const [row, minesLeft] of [
    ["FCCCCC", "2"],
    ["?CCCCC", "3"],
    ["CCCCCC", "3"],
  ]) {
    await page.mouse.down({ button: "right" });
    await expectTopRow(page, row);
    await expect(page.getByLabel("Mines left")).toHaveText(minesLeft);
    await page.mouse.up({ button: "right" });
  }
  expect(await page.evaluate(() => menus)).toEqual([true, true, true]);
});

for (const presses of [
  ["left", "right"],
  ["right", "left"],
]) {
  for (const releases of [
    ["left", "right"],
    ["right", "left"],
  ]) {
    test(`pressing ${presses} and releasing ${releases} is one chord`, async ({ page }) => {
      const sent = await readyToChord(page);
      await hover(page, 1, 1);
      for (const which of presses) await page.mouse.down({ button: which });
      await expect(pressed(page)).toHaveCount(2);
      await page.mouse.up({ button: releases[0] });
      await expectTopRow(page, CHORDED);
      // Over a mine, where an open or a mark would show.
      await hover(page, 0, 3);
      await page.mouse.up({ button: releases[1] });
      await expectSent(page, sent, ["chord 1,1"]);
    });
  }
}

test("right press to flag, hold, slide to a number, left click: a flag, then a chord", async ({
  page,
}) => {
  const sent = sentMoves(page);
  await openGame(page);
  await hover(page, 0, 0);
  await page.mouse.down({ button: "right" });
  await hover(page, 1, 1);
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.up({ button: "right" });
  await expectTopRow(page, CHORDED);
  await expectSent(page, sent, ["flag 0,0", "chord 1,1"]);
});

const CHORD_CLICKS = { middle: { button: "middle" }, Shift: { modifiers: ["Shift"] }, plain: {} };
for (const [name, options] of Object.entries(CHORD_CLICKS)) {
  test(`a ${name} click on a number chords`, async ({ page }) => {
    const sent = await readyToChord(page);
    await cell(page, 1, 1).click(options);
    await expectTopRow(page, CHORDED);
    await expectSent(page, sent, ["chord 1,1"]);
  });
}

test("a middle click does not paste the selection, as Linux would", async ({ page }) => {
  const sent = await readyToChord(page);
  await page.locator("main > p.muted").click({ clickCount: 3 });
  await page.evaluate(() => addEventListener("paste", () => (window.pasted = true), true));
  await cell(page, 1, 1).click({ button: "middle" });
  expect(await page.evaluate(() => window.pasted)).toBeUndefined();
  await expectSent(page, sent, ["chord 1,1"]);
});

test("chord on click and question marks can be turned off", async ({ page }) => {
  const sent = await readyToChord(page);
  await button(page, "Settings").click();
  await page.getByLabel("A click on a number opens").uncheck();
  await page.getByLabel("Question marks after flags").uncheck();
  await button(page, "Close").click();
  await cell(page, 1, 1).click();
  await cell(page, 1, 1).click({ button: "middle" });
  await flag(page, 0, 0);
  await expectSent(page, sent, ["chord 1,1", "unmark 0,0"]);
});

test("Ctrl and click, with the context menu event of a Mac, is one mark and no open", async ({
  page,
}) => {
  const sent = sentMoves(page);
  await openGame(page);
  await hover(page, 0, 1);
  await page.keyboard.down("Control");
  await page.mouse.down();
  await cell(page, 0, 1).dispatchEvent("contextmenu", { ctrlKey: true });
  await page.keyboard.up("Control");
  await page.mouse.up();
  await expectSent(page, sent, ["flag 0,1"]);
});

test("Ctrl and the wheel zoom the board", async ({ page }) => {
  await openGame(page);
  const width = async () => (await cell(page, 0, 0).boundingBox()).width;
  const before = await width();
  await hover(page, 1, 1);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, 100);
  await expect.poll(width).toBeLessThan(before);
});

test("a game that ends amid fast clicks stays, and its result is clear of the board", async ({
  page,
}) => {
  const game = await openGame(page);
  const before = await page.locator(".board").boundingBox();
  await hover(page, 0, 0);
  const result = page.getByRole("region", { name: "Result" });
  for (let clicks = 0; clicks < 10; clicks++) {
    await page.mouse.down();
    await page.mouse.up();
    await page.keyboard.press("Space");
    if (clicks === 5) await expect(result).toContainText("Hit a mine");
  }
  await expect(button(page, "Try this board again")).toBeVisible();
  await expectTopRow(page, "XCC*C*");
  expect(page.url()).toContain(game.id);
  expect(await page.locator(".board").boundingBox()).toEqual(before);
  expect((await result.boundingBox()).y).toBeGreaterThanOrEqual(before.y + before.height);
  await expect(page.locator(".notice")).toHaveCount(0);
});
