import { expect, expectAccessible, test } from "./fixtures";
import {
  button,
  cell,
  createGame,
  drawn,
  expectBoard,
  firstClick,
  flag,
  openGame,
  blockStorage,
} from "./support/game";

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

test("reduced motion turns the animations off", async ({ page }) => {
  await openGame(page);
  await flag(page, 0, 0);
  await expect(cell(page, 0, 0)).toHaveCSS("animation-name", "plant");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(cell(page, 0, 0)).toHaveCSS("animation-name", "none");
});

test("where storage is blocked, the key stays in the address and the game goes on", async ({
  page,
}) => {
  await blockStorage(page);
  await page.goto("/");
  await button(page, "Expert").click();
  await firstClick(page);
  await expect(page).toHaveURL(/#[\w-]{20,}$/);
  const board = await drawn(page);
  await page.reload();
  await button(page, "Resume").click();
  await expectBoard(page, board);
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

test("every page has a strict Content-Security-Policy, a favicon and preview tags", async ({
  page,
}) => {
  const game = await createGame(page.request, {});
  for (const path of ["/", `/g/${game.id}`, "/position", "/nowhere"]) {
    const policy = (await page.goto(path)).headers()["content-security-policy"];
    expect(policy).toContain("default-src 'none'; script-src 'self'; style-src 'self';");
    expect(policy).not.toMatch(/unsafe|\*|https?:/);
    await expect(page.locator("[property='og:title']")).toHaveAttribute("content", /Edgesweeper/);
  }
  const pictures = await page
    .locator("link[rel$=icon], [property='og:image']")
    .evaluateAll((tags) => tags.map((tag) => tag.getAttribute("href") ?? tag.content));
  expect(pictures).toHaveLength(3);
  for (const path of pictures) {
    expect((await page.request.get(path)).headers()["content-type"]).toMatch(/^image\//);
  }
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

  test("with all eight numbers, on the position page, and where nothing is found", async ({
    page,
  }) => {
    await page.goto("/position#mines=8&board=12345678-CCCCCCCC");
    await expect(page.getByText("No layout of mines")).toBeVisible();
    await expectAccessible(page);
    await page.goto("/g/0123456789abcdef");
    await expect(page.getByText("No such game")).toBeVisible();
    await expectAccessible(page);
  });
});
