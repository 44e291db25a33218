import { expect, PHONE, test } from "./fixtures";
import {
  button,
  cell,
  centreOf,
  drawn,
  expectTopRow,
  openGame,
  sentMoves,
  storedMoves,
} from "./support/game";

test.use(PHONE);

/** Real touch events, a finger or several at a time. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
    });
  return {
    down: (...points) => send("touchStart", points),
    up: () => send("touchEnd", []),
    /** Puts a finger on each path's start, and moves them all to their ends. */
    async drag(...paths) {
      await send(
        "touchStart",
        paths.map(([from]) => from),
      );
      for (let step = 1; step <= 6; step++) {
        const along = (from, to) => from + ((to - from) * step) / 6;
        await send(
          "touchMove",
          paths.map(([from, to]) => ({ x: along(from.x, to.x), y: along(from.y, to.y) })),
        );
      }
      await send("touchEnd", []);
    },
  };
}

/** Stops the page's timers, so that no stall of this machine turns a tap into a long press. */
async function stopTime(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

const sizeOfCells = async (page) => (await cell(page, 0, 0).boundingBox()).width;
const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
const LARGE = { height: 60, width: 60, mines: 700 };

test("a long press is one flag, with a cue round the finger", async ({ page }) => {
  const game = await openGame(page);
  await stopTime(page);
  const fingers = await fingersOn(page);
  const moves = ["open 3,5"];
  for (const [platform, mine, safe, row] of [
    ["Android", 0, 1, "FCCCCC"],
    ["iOS", 3, 2, "F1CFCC"],
  ]) {
    await test.step(`on ${platform}`, async () => {
      const point = await centreOf(page, 0, mine);
      await fingers.down(point);
      await expect(cell(page, 0, mine)).toHaveAttribute("data-note", "pressed");
      await page.clock.runFor(360);
      await expectTopRow(page, row);
      const cue = await page.locator(".hold-cue").last().boundingBox();
      expect(cue.width).toBeGreaterThan(60);
      expect(cue.x + cue.width / 2).toBeCloseTo(point.x, 0);
      if (platform === "Android") await cell(page, 0, mine).dispatchEvent("contextmenu");
      await fingers.up();
      await cell(page, 0, safe).tap();
      moves.push(`flag 0,${mine}`, `open 0,${safe}`);
      await expect.poll(() => storedMoves(page, game)).toEqual(moves);
    });
  }
});

test("the hold time is a setting", async ({ page }) => {
  await openGame(page);
  await button(page, "Settings").tap();
  await page.getByLabel("Length of a long press").selectOption("750");
  await button(page, "Close").tap();
  await stopTime(page);
  const fingers = await fingersOn(page);
  await fingers.down(await centreOf(page, 0, 1));
  await expect(cell(page, 0, 1)).toHaveAttribute("data-note", "pressed");
  await page.clock.runFor(700);
  await fingers.up();
  await expectTopRow(page, "C1CCCC");
});

test("a finger that slides, pans or pinches opens nothing", async ({ page }) => {
  const sent = sentMoves(page);
  await openGame(page, LARGE);
  await stopTime(page);
  const fingers = await fingersOn(page);
  const size = await sizeOfCells(page);
  expect(size).toBe(34);
  await fingers.drag([
    { x: 100, y: 400 },
    { x: 130, y: 400 },
  ]);
  await fingers.drag(
    [
      { x: 150, y: 400 },
      { x: 150, y: 400 },
    ],
    [
      { x: 210, y: 400 },
      { x: 240, y: 400 },
    ],
  );
  await expect.poll(() => sizeOfCells(page)).toBe(1.5 * size);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  const scrolled = () => page.locator(".scroller").evaluate((scroller) => scroller.scrollLeft);
  const before = await scrolled();
  await fingers.drag([
    { x: 300, y: 400 },
    { x: 100, y: 400 },
  ]);
  await expect.poll(scrolled).toBeGreaterThan(before);
  await cell(page, 0, 0).focus();
  await page.keyboard.press("f");
  await expect.poll(() => sent).toEqual(["flag 0,0"]);
});

test("flag mode shows by icon, text and aria-pressed, fast or overlapping taps each count without zooming, and numbers chord", async ({
  page,
}) => {
  await openGame(page);
  await stopTime(page);
  const off = button(page, "Flag mode");
  await expect(off).toHaveAttribute("aria-pressed", "false");
  const offIcon = await off.locator("path").getAttribute("d");
  await off.tap();
  const on = button(page, "Flagging");
  await expect(on).toHaveAttribute("aria-pressed", "true");
  await expect(on.locator("path")).not.toHaveAttribute("d", offIcon);

  const [first, second, third] = await Promise.all(
    [0, 3, 5].map((column) => centreOf(page, 0, column)),
  );
  for (let taps = 0; taps < 5; taps++) await page.touchscreen.tap(first.x, first.y);
  const fingers = await fingersOn(page);
  await fingers.down(second);
  await fingers.down(second, third);
  await fingers.up();
  await expectTopRow(page, "FCCFCF");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  await cell(page, 1, 1).tap();
  await expectTopRow(page, "F11FCF");
});

test("Expert is drawn tall on an upright phone, wide once it is turned, and goes on", async ({
  page,
}) => {
  const game = await openGame(page, { level: "expert", seed: "phone" });
  await stopTime(page);
  const shape = async () => {
    const { width, height } = await page.getByRole("grid").boundingBox();
    return width < height ? "tall" : "wide";
  };
  expect(await shape()).toBe("tall");
  expect(await sizeOfCells(page)).toBe(34);
  expect(await scrollsSideways(page)).toBe(false);
  await cell(page, 2, 9).tap();
  await expect(cell(page, 2, 9)).toHaveClass(/open/);
  await page.keyboard.press("ArrowDown");
  await expect(cell(page, 2, 10)).toBeFocused();
  await expect(cell(page, 2, 10)).toHaveAccessibleName(/row 11, column 3$/);
  const upright = await drawn(page);

  await page.setViewportSize({ width: 740, height: 360 });
  await expect.poll(shape).toBe("wide");
  await expect(cell(page, 2, 10)).toHaveAccessibleName(/row 3, column 11$/);
  expect(await drawn(page)).toEqual(upright);
  expect(await scrollsSideways(page)).toBe(false);
  await button(page, "Flag mode").tap();
  await cell(page, 15, 29).tap();
  await expect.poll(() => storedMoves(page, game)).toEqual(["open 2,9", "flag 15,29"]);
});

test("a clipped side differs from a true edge, and every corner is in reach at any zoom", async ({
  page,
}) => {
  const game = await openGame(page, { ...LARGE, seed: "far", moves: [{ row: 50, column: 50 }] });
  await button(page, "Flag mode").tap();
  await stopTime(page);
  const board = page.locator(".board");
  const dashes = () =>
    board.evaluate((element) => getComputedStyle(element, "::after").borderWidth);
  const corners = [
    [0, 0, "0px 2px 2px 0px"],
    [0, 59, "0px 0px 2px 2px"],
    [59, 59, "2px 0px 0px 2px"],
    [59, 0, "2px 2px 0px 0px"],
  ];
  const expected = ["open 50,50"];
  for (const [action, key, size] of [
    ["flag", "Minus", 12],
    ["unmark", "Equal", 72],
  ]) {
    await cell(page, 0, 0).focus();
    while ((await sizeOfCells(page)) !== size) await page.keyboard.press(key);
    for (const [row, column, sides] of corners) {
      await page
        .locator(".scroller")
        .evaluate((scroller, to) => scroller.scrollTo(...to), [column * 99, row * 99]);
      await expect.poll(dashes).toBe(sides);
      await cell(page, row, column).tap();
      expected.push(`${action} ${row},${column}`);
    }
    expect(await scrollsSideways(page)).toBe(false);
  }
  await expect.poll(() => storedMoves(page, game)).toEqual(expected);
});

test("with Expert on a short phone, the counter, the tools and the result are in sight", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const layout = ["*.*".padEnd(30, "."), ...Array(15).fill(".".repeat(30))];
  await openGame(page, { layout });
  for (const scrolled of [0, 250]) {
    await page.evaluate((top) => scrollTo(0, top), scrolled);
    await expect(button(page, "Flag mode")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("timer")).toBeInViewport({ ratio: 1 });
  }
  await page.evaluate(() => scrollTo(0, 0));
  await cell(page, 0, 0).tap();
  await expect(page.getByRole("heading", { name: "Hit a mine" })).toBeInViewport({ ratio: 1 });
});

test("on a large board a hint brings its cell into sight, and a drag past the end leaves the page where it is", async ({
  page,
}) => {
  await openGame(page, { ...LARGE, seed: "far", moves: [{ row: 50, column: 50 }] });
  await button(page, "Hint").tap();
  await expect(page.locator("[data-note]").first()).toBeInViewport({ ratio: 1 });

  await expect(button(page, "Whole board")).toBeVisible();
  await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, 9999));
  const fingers = await fingersOn(page);
  await fingers.drag([
    { x: 180, y: 500 },
    { x: 180, y: 200 },
  ]);
  const [scrolled, room] = await page.evaluate(() => [
    scrollY,
    document.documentElement.scrollHeight - innerHeight,
  ]);
  expect(room).toBeGreaterThan(0);
  expect(scrolled).toBe(0);
});
