import { expect, expectAccessible, PHONE, test } from "./fixtures";
import {
  button,
  cell,
  centreOf,
  drawn,
  expectBoard,
  expectTopRow,
  OPENED,
  openGame,
  storedMoves,
} from "./support/game";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
/** Under any part of the screen it has a covered cell. */
const FULL = { height: 30, width: 30, mines: 300, seed: "full", moves: [{ row: 0, column: 0 }] };

const sizeOfCells = async (page) => (await cell(page, 0, 0).boundingBox()).width;
const chooseLevel = (page, level) =>
  page.getByRole("combobox", { name: "Level" }).selectOption(level);

/** Two presses, 150 ms apart by their own stamps, however long this machine takes over them. */
async function pressTwice(page, target, by) {
  await target.click({ trial: true });
  const box = await target.boundingBox();
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const session = await page.context().newCDPSession(page);
  const mouse = (type, clickCount, timestamp) =>
    session.send("Input.dispatchMouseEvent", {
      type,
      ...point,
      button: "left",
      clickCount,
      timestamp,
    });
  const touch = (type, touchPoints, timestamp) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  const start = Date.now() / 1000;
  for (const count of [1, 2]) {
    const at = start + (count - 1) * 0.15;
    if (by === "mouse")
      await Promise.all([mouse("mousePressed", count, at), mouse("mouseReleased", count, at)]);
    else await Promise.all([touch("touchStart", [point], at), touch("touchEnd", [], at)]);
    await expect(target).toBeHidden();
  }
  // Anything later is a press of its own.
  await page.waitForTimeout(500);
  const isOverBoard = ({ x, y }) => document.elementFromPoint(x, y).closest(".board") !== null;
  expect(await page.evaluate(isOverBoard, point)).toBe(true);
}

for (const by of ["mouse", "finger"]) {
  test.describe(`by ${by}`, () => {
    test.use({ ...SMALL_PHONE, hasTouch: by === "finger", isMobile: by === "finger" });

    test("a double press on what lies over the board plays nothing beneath", async ({ page }) => {
      const game = await openGame(page, FULL);
      await button(page, "Pause").click();
      await pressTwice(page, button(page, "Resume"), by);
      await button(page, "Menu").click();
      await pressTwice(page, button(page, "Dark theme"), by);
      await button(page, "Hint").click();
      const close = button(page.locator(".remark"), "Close");
      await pressTwice(page, close, by);
      await cell(page, 5, 5).click({ button: "right" });
      await expect.poll(() => storedMoves(page, game)).toEqual(["open 0,0", "flag 5,5"]);
    });
  });
}

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("Pocket needs no panning, and Expert keeps its zoom and shows itself whole", async ({
    page,
  }) => {
    const board = page.locator(".board");
    await page.goto("/");
    await chooseLevel(page, "expert");
    await expect.poll(() => sizeOfCells(page)).toBe(34);
    await button(page, "Zoom in").tap();
    await button(page, "Flag mode").tap();
    await page.reload();
    await expect(button(page, "Flagging")).toBeVisible();
    expect(await sizeOfCells(page)).toBe(38);

    await button(page, "Whole board").tap();
    await expect(board).toHaveAttribute("data-clipped", "");
    const { x, y } = await centreOf(page, 14, 28);
    await page.touchscreen.tap(x, y);
    await expect.poll(() => sizeOfCells(page)).toBe(38);
    await expect(cell(page, 14, 28)).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".cell:not(.covered)")).toHaveCount(0);

    await chooseLevel(page, "pocket");
    await expect.poll(() => sizeOfCells(page)).toBe(34);
    await expect(board).toHaveAttribute("data-clipped", "");
    await expect(board).toBeInViewport({ ratio: 1 });
  });

  test("the cells that were in the middle still are once the phone is turned", async ({ page }) => {
    await page.goto("/");
    await chooseLevel(page, "expert");
    await expect(page.locator(".steering")).toBeVisible();
    const middle = cell(page, 6, 22);
    await middle.evaluate((each) => each.scrollIntoView({ block: "center", inline: "center" }));
    await expect(page.locator(".board")).toHaveAttribute("data-clipped", /top/);
    for (const [width, height] of [
      [640, 360],
      [360, 640],
    ]) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.setViewportSize({ width, height });
      await expect(page.locator(".board.tall")).toHaveCount(height > width ? 1 : 0);
      await expect(middle).toBeInViewport({ ratio: 1 });
    }
  });

  test("one press takes back a slip on New game", async ({ page }) => {
    await page.goto("/");
    await chooseLevel(page, "pocket");
    await cell(page, 5, 5).tap();
    await expect(cell(page, 5, 5)).toHaveClass(/open/);
    const board = await drawn(page);
    await button(page, "New game").tap();
    await button(page, "Resume Pocket").tap();
    await expectBoard(page, board);
    await expect(page.locator(".board")).toHaveAttribute("data-input", "play");
  });

  test("a number flags its sure mines, and a loss is undone before the answers show", async ({
    page,
  }) => {
    const layout = ["*..*.*", "......", "......", "......"];
    const moves = [
      { row: 3, column: 5 },
      { row: 0, column: 4 },
    ];
    const game = await openGame(page, { layout, moves });
    await expect(page.locator(".steering")).toBeVisible();
    await cell(page, 0, 4).tap();
    await expectTopRow(page, "CCCF2F");
    await expect
      .poll(async () => (await storedMoves(page, game)).slice(2))
      .toEqual(["flag 0,3", "flag 0,5"]);

    await openGame(page);
    await cell(page, 0, 0).tap();
    await expect(button(page, "Undo and continue")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".afterwards > *").first()).toHaveText("Next game");
    expect((await drawn(page))[0]).toBe("XCCCCC");
    await button(page, "Undo and continue").tap();
    await expectBoard(page, OPENED);
  });
});

test.describe("on a phone held sideways", () => {
  test.use({ ...PHONE, viewport: { width: 568, height: 320 } });

  test("the result does not push the mine that was hit out of sight", async ({ page }) => {
    const layout = [".........*".padEnd(30, "."), ...Array(15).fill(".".repeat(30))];
    await openGame(page, { layout });
    await expect(page.locator(".steering")).toBeVisible();
    await cell(page, 0, 9).tap();
    await expect(button(page, "Next game")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".cell.hit")).toBeInViewport({ ratio: 1 });

    // From then on the player may look anywhere.
    await button(page, "Whole board").tap();
    await expect(page.locator(".board")).toHaveAttribute("data-clipped", "");
    const { x, y } = await centreOf(page, 13, 26);
    await page.touchscreen.tap(x, y);
    await expect.poll(() => sizeOfCells(page)).toBe(34);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(cell(page, 13, 26)).toBeInViewport({ ratio: 1 });

    await openGame(page);
    await cell(page, 0, 0).tap();
    await expect(button(page, "Next game")).toBeVisible();
    await expect(page.locator(".board")).toHaveAttribute("data-clipped", "");
  });

  test("typing a name brings no keyboard ring, and Tab does", async ({ page }) => {
    await page.goto("/group");
    await page.getByRole("textbox").first().press("a");
    await expect(page.locator("html")).not.toHaveAttribute("data-keys");
    await page.keyboard.press("Tab");
    await expect(page.locator("html")).toHaveAttribute("data-keys");
  });
});

test("a hint can be read in the classic look, in either theme, and Space starts the next game", async ({
  page,
}) => {
  await openGame(page);
  await button(page, "Settings").click();
  await page.getByLabel("Look").selectOption("classic");
  await button(page, "Close").click();
  await button(page, "Hint").click();
  await button(page, "Show me").click();
  await expectAccessible(page);
  await cell(page, 0, 0).click();
  await expect(page.locator(".verdict")).not.toBeEmpty();
  // For its first half second, a result takes no Space: that was meant for the game.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 600)));
  await page.keyboard.press("Space");
  await expectBoard(page, Array(4).fill("CCCCCC"));
});
