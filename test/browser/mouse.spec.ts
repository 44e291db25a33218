import { expect, test } from "./fixtures";
import {
  button,
  cell,
  drawn,
  expectTopRow,
  flag,
  hover,
  openGame,
  sentMoves,
} from "./support/game";

const pressed = (page) => page.locator("[data-note=pressed]");

/** Moves travel in order, so once a last flag is out, whatever came before it is in the list. */
async function expectSent(page, sent, moves) {
  await flag(page, 0, 5);
  await expect.poll(() => sent).toEqual([...moves, "flag 0,5"]);
}

test("the pressed look follows the pointer, and a release opens, but not off the board", async ({
  page,
}) => {
  const sent = sentMoves(page);
  await openGame(page);
  await hover(page, 0, 0);
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await expect(pressed(page)).toHaveCount(0);
  await page.mouse.up();

  await hover(page, 0, 0);
  await page.mouse.down();
  await expect(cell(page, 0, 0)).toHaveAttribute("data-note", "pressed");
  await hover(page, 0, 1);
  await expect(cell(page, 0, 1)).toHaveAttribute("data-note", "pressed");
  await expect(pressed(page)).toHaveCount(1);
  await page.mouse.up();
  await expectTopRow(page, "C1CCCC");
  await expectSent(page, sent, ["open 0,1"]);
});

test("a right press marks at once, through flag, question mark and clear, with no menu, and reduced motion keeps a flag still", async ({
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

  await flag(page, 0, 0);
  await expect(cell(page, 0, 0)).toHaveCSS("animation-name", "plant");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(cell(page, 0, 0)).toHaveCSS("animation-name", "none");
});

/** Each way flags the mine at (0, left), and then chords on the 1 at (1, left + 1). */
const CHORDS = {
  "a right press that is held, a slide and a left click": async (page, left) => {
    await hover(page, 0, left);
    await page.mouse.down({ button: "right" });
    await hover(page, 1, left + 1);
    await page.mouse.down();
    await page.mouse.up();
    await page.mouse.up({ button: "right" });
  },
  "a plain click": clicking({}),
  "a Shift click": clicking({ modifiers: ["Shift"] }),
  "a middle click, which does not paste the selection as Linux would": async (page, left) => {
    await flag(page, 0, left);
    await page.locator("main > p.muted").click({ clickCount: 3 });
    await page.evaluate(() => addEventListener("paste", () => (window.pasted = true), true));
    await cell(page, 1, left + 1).click({ button: "middle" });
    expect(await page.evaluate(() => window.pasted)).toBeUndefined();
  },
  "both buttons, left down first and left up first": pressingBoth("left", "left"),
  "both buttons, left down first and right up first": pressingBoth("left", "right"),
  "both buttons, right down first and left up first": pressingBoth("right", "left"),
  "both buttons, right down first and right up first": pressingBoth("right", "right"),
};

function clicking(options) {
  return async (page, left) => {
    await flag(page, 0, left);
    await cell(page, 1, left + 1).click(options);
  };
}

function pressingBoth(firstDown, firstUp) {
  const other = { left: "right", right: "left" };
  return async (page, left) => {
    await flag(page, 0, left);
    await hover(page, 1, left + 1);
    for (const which of [firstDown, other[firstDown]]) await page.mouse.down({ button: which });
    await expect(pressed(page)).toHaveCount(2);
    await page.mouse.up({ button: firstUp });
    await expect(cell(page, 0, left + 1)).toHaveClass(/open/);
    // Over a mine, where an open or a mark would show.
    await hover(page, 0, left + 3);
    await page.mouse.up({ button: other[firstUp] });
  };
}

test("each way to chord is one chord", async ({ page }) => {
  const ways = Object.entries(CHORDS);
  const top = `${"*..".repeat(ways.length)}*.*`;
  const layout = [top, ...Array(3).fill(".".repeat(top.length))];
  const sent = sentMoves(page);
  await openGame(page, { layout, moves: [{ row: 3, column: 0 }] });
  const moves = [];
  for (const [place, [name, chord]] of ways.entries()) {
    await test.step(name, async () => {
      const left = 3 * place;
      await chord(page, left);
      moves.push(`flag 0,${left}`, `chord 1,${left + 1}`);
      await expect.poll(() => sent).toEqual(moves);
      await expect
        .poll(async () => (await drawn(page))[0])
        .toBe("F11".repeat(place + 1).padEnd(top.length, "C"));
    });
  }
  await flag(page, 0, top.length - 1);
  await expect.poll(() => sent).toEqual([...moves, `flag 0,${top.length - 1}`]);
});

test("chord on click and question marks can be turned off", async ({ page }) => {
  const sent = sentMoves(page);
  await openGame(page);
  await flag(page, 0, 0);
  await button(page, "Settings").click();
  await page.getByLabel("A click on a number opens").uncheck();
  await page.getByLabel("Question marks after flags").uncheck();
  await button(page, "Close").click();
  await cell(page, 1, 1).click();
  await cell(page, 1, 1).click({ button: "middle" });
  await flag(page, 0, 0);
  await expectSent(page, sent, ["flag 0,0", "chord 1,1", "unmark 0,0"]);
});

test("Ctrl and click, with the context menu event of a Mac, is one mark and no open, and Ctrl and the wheel zoom", async ({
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
