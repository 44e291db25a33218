import { expect, expectAccessible, test } from "./fixtures";
import { button, cell, firstClick, flag, openGame } from "./support/game";

const background = (page) =>
  page.locator("html").evaluate((html) => getComputedStyle(html).backgroundColor);

test("the theme follows the system until it is switched, and settings are kept", async ({
  page,
}) => {
  await page.goto("/");
  const light = await background(page);
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await background(page);
  expect(dark).not.toBe(light);
  await page.emulateMedia({ colorScheme: "light" });
  await button(page, "Dark theme").click();
  await button(page, "Settings").click();
  await page.getByLabel("Your name").fill("  민지 🧨 ");
  await page.getByLabel("Cell size").selectOption("24");
  await page.reload();
  expect(await background(page)).toBe(dark);
  expect((await cell(page, 0, 0).boundingBox()).width).toBe(22);
  await button(page, "Settings").click();
  await expect(page.getByLabel("Your name")).toHaveValue("민지 🧨");
});

test("damaged storage is survived, and a later release's settings are kept", async ({ page }) => {
  await page.goto("/");
  await page.evaluate(() => {
    localStorage["edgesweeper.keys"] = "[]";
    localStorage["edgesweeper.records"] = "{";
    localStorage["edgesweeper.recent"] = JSON.stringify({ format: 1, value: [null, { id: 3 }] });
    const value = { level: "nightmare", cellSize: "big", noGuess: true, haptics: "on" };
    localStorage["edgesweeper.settings"] = JSON.stringify({ format: 1, value });
  });
  await page.reload();
  await expect(button(page, "Beginner")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Intermediate").click();
  await firstClick(page);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  expect(JSON.parse(stored["edgesweeper.settings"]).value).toMatchObject({
    level: "intermediate",
    noGuess: true,
    haptics: "on",
  });
});

test.describe("axe finds nothing, in either theme,", () => {
  test("in a game from its start to its replay", async ({ page, visitor }) => {
    await page.goto("/");
    await expectAccessible(page);
    const game = await openGame(page);
    const watcher = await visitor(game.url, { locale: "ko-KR" });
    await flag(page, 0, 1);
    for (const tool of ["Flag mode", "Hint", "Odds"]) await button(page, tool).click();
    await button(page, "Show me").click();
    await expectAccessible(page);
    await button(page, "Pause").click();
    await expect(button(page, "Resume")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Resume").click();
    await cell(page, 1, 1).click();
    await button(page, "Replay").click();
    await expect(page.locator(".replay-count")).toContainText("3/3");
    await expectAccessible(page);
    await expectAccessible(watcher);
  });

  test("in the dialogs", async ({ page }) => {
    await openGame(page);
    for (const name of [
      "Share",
      "Custom",
      "Settings",
      "Controls",
      "Import",
      "Play this from a script",
    ]) {
      if (/Import|script/.test(name)) {
        await button(page, "Menu").click();
        await expectAccessible(page);
      }
      await button(page, name).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectAccessible(page);
      await button(page, "Close").click();
    }
  });

  test("with all eight numbers, on the position page", async ({ page }) => {
    await page.goto("/position#mines=8&board=12345678-CCCCCCCC");
    await expect(page.getByText("No layout of mines")).toBeVisible();
    await expectAccessible(page);
  });
});
