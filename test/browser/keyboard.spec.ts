import { expect, test } from "./fixtures";
import {
  button,
  cell,
  expectBoard,
  expectTopRow,
  hover,
  LAYOUT,
  OPENED,
  openGame,
} from "./support/game";

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

const announced = (page) => page.locator("[data-announcer]");

test("a whole game by keyboard, with a visible cursor and an announced result", async ({
  page,
}) => {
  await openGame(page, { layout: LAYOUT });
  await button(page, "New game").focus();
  await press(page, "Tab");
  await expect(cell(page, 0, 0)).toBeFocused();
  await expect(cell(page, 0, 0)).toHaveCSS("outline-style", "solid");
  await press(page, "PageDown End Enter");
  await expectBoard(page, OPENED);
  await expect(announced(page)).toHaveText("18 cells opened.");
  await press(page, "PageUp Home f ArrowDown ArrowRight c");
  await expectTopRow(page, "F11CCC");
  await press(page, "ArrowUp End ArrowLeft Space");
  await expectTopRow(page, "F11F2F");
  await expect(announced(page)).toHaveText(/^Cleared in \d+\.\d\d s$/);
  await press(page, "F2");
  await expectBoard(page, Array(4).fill("CCCCCC"));
  await expect(cell(page, 0, 0)).toBeFocused();
});

test("a key acts on the cell under the pointer, also after a click left the focus on a button", async ({
  page,
}) => {
  await openGame(page);
  await button(page, "Flag mode").dblclick();
  await hover(page, 0, 1);
  await press(page, "Space");
  await hover(page, 0, 3);
  await press(page, "f");
  await expectTopRow(page, "C1CFCC");
  await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", "false");
});

test("a mouse left lying on the board does not take Enter from the keyboard's user", async ({
  page,
}) => {
  await openGame(page);
  await hover(page, 0, 0);
  await button(page, "Controls").focus();
  await press(page, "Shift+Tab");
  for (let times = 0; times < 2; times++) {
    await press(page, "Enter");
    await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
    await press(page, "Escape");
    await expect(button(page, "Settings")).toBeFocused();
  }
  await hover(page, 0, 1);
  await press(page, "F2");
  await expectBoard(page, Array(4).fill("CCCCCC"));
  await press(page, "f");
  await expect(cell(page, 0, 1)).toHaveClass(/flag/);
});

test("keys work with Korean input switched on", async ({ page }) => {
  await openGame(page);
  const session = await page.context().newCDPSession(page);
  async function type(code, key) {
    for (const type of ["rawKeyDown", "keyUp"]) {
      await session.send("Input.dispatchKeyEvent", { type, code, key, windowsVirtualKeyCode: 229 });
    }
  }
  await hover(page, 0, 0);
  await type("KeyF", "ㄹ");
  await hover(page, 0, 1);
  await type("KeyD", "Process");
  await expectTopRow(page, "F1CCCC");
  await type("KeyP", "ㅔ");
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await press(page, "Space");
  await expectTopRow(page, "F1CCCC");
  await expect(cell(page, 0, 1)).toBeFocused();
});

test("typing a name over the board plays nothing, and ? shows the keys", async ({ page }) => {
  const game = await openGame(page);
  await button(page, "Settings").click();
  await page.getByLabel("Your name").focus();
  await hover(page, 0, 0);
  await page.keyboard.type("fd np");
  await expect(page.getByLabel("Your name")).toHaveValue("fd np");
  await press(page, "Escape");
  await expect(button(page, "Settings")).toBeFocused();
  await press(page, "Shift+Slash");
  await expect(page.getByRole("dialog", { name: "Controls" })).toContainText("F2");
  await expectBoard(page, OPENED);
  expect(page.url()).toContain(game.id);
});

test("the cursor starts on an open cell, and after a loss, which is announced, it still explores", async ({
  page,
}) => {
  await openGame(page);
  await button(page, "New game").focus();
  await press(page, "Tab");
  await expect(cell(page, 1, 0)).toBeFocused();

  await cell(page, 0, 0).click();
  await expect(announced(page)).toContainText("Hit a mine");
  const grid = page.getByRole("grid", { name: "Minefield, 6×4, 3 mines" });
  await expect(grid.getByRole("row")).toHaveCount(4);
  await expect(
    grid.getByRole("gridcell", { name: "exploded mine, row 1, column 1" }),
  ).toBeFocused();
  await press(page, "End");
  await expect(
    grid.getByRole("gridcell", { name: "mine, row 1, column 6", exact: true }),
  ).toBeFocused();
  await press(page, "ArrowDown ArrowLeft");
  await expect(grid.getByRole("gridcell", { name: "2, row 2, column 5" })).toBeFocused();
});
