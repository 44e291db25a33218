import { expect, PHONE, test } from "./fixtures";
import {
  button,
  call,
  cell,
  covered,
  firstClick,
  hover,
  openAll,
  openGame,
  uploaded,
} from "./support/game";

const overlaps = (one, other) =>
  one.y < other.y + other.height &&
  other.y < one.y + one.height &&
  one.x < other.x + other.width &&
  other.x < one.x + one.width;

const PHONES = [
  [844, 390],
  [640, 360],
  [568, 320],
  [390, 844],
  [320, 568],
];

test("on every phone the board, counter, clock and tools are in sight together, clear of a notice", async ({
  visitor,
  request,
}) => {
  const page = await visitor("/", PHONE);
  const parts = [
    page.locator(".board"),
    page.getByLabel("Mines left"),
    page.getByRole("timer"),
    page.locator(".tools"),
  ];
  async function onEveryPhone(check) {
    for (const [width, height] of PHONES) {
      await page.setViewportSize({ width, height });
      await expect(page.locator(".board.tall")).toHaveCount(height > width ? 1 : 0);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await test.step(`${width}×${height}`, () => check(width));
    }
  }

  await page.getByRole("combobox", { name: "Level" }).selectOption("expert");
  await onEveryPhone(async (width) => {
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect((await parts[0].boundingBox()).y).toBeLessThanOrEqual(150);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });

  const { url } = await call(request, "games", { data: { level: "expert" } });
  await onEveryPhone(async (width) => {
    // A notice soon goes, so each size gets its own. The query makes it a new page.
    await page.goto(`${url}?${width}#wrong`);
    const notice = await page.locator(".notice").boundingBox();
    for (const part of parts.slice(0, 3))
      expect(overlaps(notice, await part.boundingBox())).toBe(false);
  });
});

test("on a laptop a lost Expert game has its buttons in sight, explains its figures, and can be played on", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 680 });
  await page.goto("/");
  await button(page, "Expert").click();
  await firstClick(page, 8, 8);
  const [mine] = await covered(page, "*");
  const opened = await page.locator(".cell.open").count();
  await cell(page, ...mine).click();
  await expect(page.locator(".verdict")).not.toBeEmpty();
  await expect(page.locator(".afterwards")).toBeInViewport({ ratio: 1 });
  await button(page, "How fast was that?").click();
  await button(page, "What the figures mean").click();
  await expect(page.getByRole("dialog")).toContainText("Estimated time");
  await button(page, "Close").click();
  await button(page, "Undo and continue").click();
  await expect(page.getByText("Practice on a known board")).toBeVisible();
  await expect(page.locator(".cell.open")).toHaveCount(opened);
  await expect(cell(page, ...mine)).toHaveClass(/covered/);
});

test("a win has tones only with sound on, and confetti only where motion is welcome", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.joy = { tones: 0, pieces: 0 };
    const [{ start }, { animate }] = [OscillatorNode.prototype, Element.prototype];
    OscillatorNode.prototype.start = function (...given) {
      return (joy.tones++, start.apply(this, given));
    };
    Element.prototype.animate = function (...given) {
      return (joy.pieces++, animate.apply(this, given));
    };
  });
  async function expectJoyOfAWin(expected) {
    await firstClick(page, 4, 4);
    await openAll(page, await covered(page, "."));
    await expect(page.locator(".verdict")).not.toBeEmpty();
    await expect
      .poll(() => page.evaluate(() => [joy.tones > 9, joy.pieces > 0]))
      .toEqual([expected, expected]);
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/");
  await expectJoyOfAWin(false);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Sound" }).check();
  await button(page, "Close").click();
  // Another level, so that this win too is a best time.
  await button(page, "Pocket").click();
  await expect(page.locator(".cell.open")).toHaveCount(0);
  await expectJoyOfAWin(true);
});

test("no double click deletes a game, and the question names it", async ({ page }) => {
  await page.goto("/");
  await button(page, "Expert").click();
  const id = await firstClick(page);
  await uploaded(page);
  await button(page, "New game").click();
  await page.getByRole("link", { name: "Unfinished (1)" }).click();
  await page.getByRole("button", { name: /^Delete Expert/ }).dblclick();
  await expect(page.getByRole("dialog")).toContainText("Expert · Unfinished");
  await button(page, "Delete").dispatchEvent("click", { detail: 2 });
  expect((await call(page.request, `games/${id}`)).id).toBe(id);
  await button(page, "Delete").click();
  await expect.poll(async () => (await page.request.get(`/api/games/${id}`)).status()).toBe(404);
});

test("a focused button gets Enter wherever the mouse is, and a choice of level leads to the board", async ({
  page,
}) => {
  await openGame(page);
  await button(page, "Flag mode").focus();
  await hover(page, 0, 0);
  await page.keyboard.press("Enter");
  await expect(button(page, "Flagging")).toBeVisible();
  await expect(cell(page, 0, 0)).toHaveClass(/covered/);
  await button(page, "Expert").press("Enter");
  await expect(page.locator(".cell:focus")).toHaveCount(1);
  await page.keyboard.press("?");
  await button(page, "Close").press("Enter");
  await expect(page.locator(".cell:focus")).toHaveCount(1);
});

test("Custom reads numbers as people type them, and keeps its rules to itself", async ({
  page,
}) => {
  await page.goto("/");
  await button(page, "Custom").click();
  for (const [name, value] of [
    ["Width", "0x10"],
    ["Width", "50"],
    ["Height", "50"],
    ["Mines", "1,500"],
  ]) {
    await page.getByRole("textbox", { name }).fill(value);
    await expect(button(page, "Start")).toBeEnabled({ enabled: value !== "0x10" });
  }
  await page.getByLabel("The first cell").selectOption("unprotected");
  await button(page, "Start").click();
  await expect(page.getByLabel("Mines left")).toHaveText("1500");
  await expect(page.getByText("The first cell may be a mine.")).toBeVisible();
  await button(page, "Expert").click();
  await button(page, "About no-guess, and its grades").click();
  await page.getByRole("button", { name: "Easy" }).click();
  expect(await uploaded(page, await firstClick(page))).toMatchObject({ mines: 99, grade: "easy" });
  await page.getByRole("switch", { name: "No-guess" }).click();
  await expect(page.locator(".cell.open")).toHaveCount(0);
  expect(await uploaded(page, await firstClick(page))).toMatchObject({
    firstOpen: "opening",
    grade: null,
  });
});
