import { startServer } from "../support/server";
import { expect, expectAccessible, test } from "./fixtures";
import { button, call, playToTheEnd } from "./support/game";
import { start } from "./support/race";

const DAY_MS = 24 * 60 * 60 * 1000;
const KEY = "edgesweeper.dailyStreak";

/** Opens the daily race, with a streak of 4 whose last win was some days before it. */
async function openDaily(page, daysAgo) {
  const { closesAt } = await call(page.request, "races/daily");
  // A race that closed in mid-test would prove nothing.
  test.skip(Date.parse(closesAt) - Date.now() < 90_000, "It is nearly midnight UTC.");
  const lastDay = new Date(Date.parse(closesAt) - (daysAgo + 1) * DAY_MS).toISOString();
  const value = { lastDay: lastDay.slice(0, 10), days: 4, best: 4 };
  await page.goto("/race");
  await page.evaluate(
    (kept) => localStorage.setItem(...kept),
    [KEY, JSON.stringify({ format: 1, value })],
  );
  await page.getByRole("link", { name: "Daily" }).click();
}

test("a win on the daily board adds to the streak, once", async ({ page }) => {
  await openDaily(page, 1);
  const heading = page.locator(".race-heading");
  await expect(heading).toContainText("16×16, 40 mines · No-guess");
  await expect(heading).toContainText("4-day streak");
  await start(page, "Ada");
  await playToTheEnd(page, 40);
  await expect(heading).toContainText("5-day streak");
  await page.reload();
  await expect(page.locator(".boast p")).toHaveText(
    /Swept in .+ 🔥 5-day streak http\S+\/r\/daily-\d{4}-\d\d-\d\d$/,
  );
  await expectAccessible(page);
});

test("a missed day ends the streak, and the best is kept", async ({ page }) => {
  await openDaily(page, 2);
  await expect(page.locator(".race-heading")).toContainText("Win to start a streakbest 4");
});

test("a server without the daily race says so", async ({ page }) => {
  const server = await startServer({ env: { DAILY_RACE: "off" } });
  try {
    await page.goto(`${server.url}/r/daily`);
    await expect(page.getByRole("heading", { name: "No daily race here" })).toBeVisible();
    await page.getByRole("link", { name: "Make a race" }).click();
    await expect(button(page, "Create the race")).toBeVisible();
  } finally {
    await server.stop();
  }
});
