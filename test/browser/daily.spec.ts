import { dayAfter, utcDayAt } from "../../core/contract/days";
import { startServer } from "../support/server";
import { expect, expectAccessible, PHONE, test } from "./fixtures";
import { button, call, cell, drawn, openAll } from "./support/game";

const dayIn = (timeZone) => new Date().toLocaleDateString("sv", { timeZone });
const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Presses Start, and answers with the mines that the page is dealt. */
async function start(page) {
  const dealt = page.waitForResponse("**/tries");
  await button(page, "Start").click();
  const { layout } = (await (await dealt).json()).confirmed.game.snapshot;
  await expect(page.locator(".race-track .table")).toBeVisible();
  return layout;
}

async function sweep(page, layout) {
  const board = await drawn(page);
  const safe = layout.flatMap((text, row) =>
    [...text].flatMap((glyph, column) =>
      glyph === "." && board[row][column] === "C" ? [[row, column]] : [],
    ),
  );
  await openAll(page, safe);
  await expect(page.getByRole("region", { name: "Result", exact: true })).toBeVisible();
}

test.use({ timezoneId: "UTC" });
test.beforeEach(() => {
  const isTurning = new Date(Date.now() + 90_000).getUTCHours() !== new Date().getUTCHours();
  test.skip(isTurning, "A date may be about to end somewhere.");
});

test("one press, a mine that ends nothing, a released streak that carries on, and no stranger", async ({
  page,
  context,
}) => {
  await call(page.request, "races/pocket/entries", { data: { name: "Stranger" } });
  const value = { lastDay: dayAfter(utcDayAt(Date.now()), -1), days: 4, best: 4 };
  await page.goto("/race");
  await page.evaluate(
    (kept) => localStorage.setItem("edgesweeper.dailyStreak", kept),
    JSON.stringify({ format: 1, value }),
  );
  await page.goto("/");
  await expect(page.locator(".daily-line")).toHaveText("🔥 4-day streak · Play today’s daily");
  await page.goto("/r/pocket");
  await expect(page.getByRole("link", { name: "Learn the rules" })).toBeVisible();
  const layout = await start(page);
  const row = layout.findIndex((text) => text.includes("*"));
  await cell(page, row, layout[row].indexOf("*")).click();
  await expect(button(page, "Hint")).toHaveCount(0);
  await page.reload();
  await expect(page.getByText("1 mine hit")).toBeVisible();
  await sweep(page, layout);
  await expect(page.locator(".daily-lines")).toHaveText(
    /^Edgesweeper #\d+ · Pocket\s[\d.]+ s · 1 mine hit · 🔥 5-day streak\s[🟩🟨⬜💥]{10}\shttp\S+\/daily$/u,
  );
  await expect(page.locator(".calendar [aria-current]")).toHaveAccessibleName(/finished/);
  await expect(page.getByText("Stranger")).toHaveCount(0);
  await expectAccessible(page);

  const other = await context.newPage();
  await other.goto("/");
  await link(other, "Today’s daily is done").click();
  await expect(other.locator(".daily-lines")).toContainText("1 mine hit");
  await expect(button(other, "Start")).toHaveCount(0);
});

test("a group's tables fill by themselves, on each member's own date", async ({
  page,
  visitor,
}) => {
  await page.goto("/group");
  await page.getByLabel("The group’s name").fill("<b>Family</b>");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Create the group").dblclick();
  await button(page, "Invite").click();
  const invitation = await page.getByLabel("Invitation link", { exact: true }).inputValue();
  await button(page, "Close").click();

  // At any time, one of these two is on another date than UTC.
  const zone = ["Pacific/Kiritimati", "Etc/GMT+12"].find((each) => dayIn(each) !== dayIn("UTC"));
  const bo = await visitor(invitation, { timezoneId: zone });
  await link(bo, "Daily").click();
  await button(bo, "Pocket").click();
  const layout = await start(bo);
  expect(bo.url()).toContain(`pocket-${dayIn(zone)}`);
  await sweep(bo, layout);
  await bo.goto(invitation);
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Join").click();
  await expect(bo.getByRole("link", { name: "Replay: Bo" })).toBeVisible();
  expect(bo.url()).not.toContain("#");

  await expect(page.getByText("2 members")).toBeVisible();
  await expect(page.locator(".group-day tbody tr")).toHaveCount(0);
  await button(page, dayIn(zone) > dayIn("UTC") ? "The day after" : "The day before").click();
  await expect(page.locator(".group-day tbody tr")).toHaveText([/^1Bo[\d.]+ s$/]);
  await expect(page.getByRole("link", { name: "Replay: Bo" })).toHaveCount(0);
  await expectAccessible(page);

  await bo.getByRole("link", { name: "Replay: Bo" }).click();
  await expect(bo.getByRole("slider", { name: "Move" })).toBeVisible();
  await bo.goBack();

  // Another device of the same player, once the ledger has gone up.
  await expect(async () => {
    const storageState = { cookies: await bo.context().cookies(), origins: [] };
    const phone = await visitor(invitation, { ...PHONE, timezoneId: zone, storageState });
    await expect(phone.locator(".group-day .own")).toContainText("Bo", { timeout: 4000 });
    await link(phone, "Daily").click();
    await expect(phone.locator(".daily-lines")).toContainText("No mine hit");
    await phone.close();
  }).toPass();

  await button(bo, "Start a party").click();
  await button(page.locator(".group-party"), "Join").click();
  await expect(bo.getByText("Ada").first()).toBeVisible();
  await page.goBack();
  await bo.goBack();
  await button(page, "Manage").click();
  await button(page, "Remove").click();
  await button(page.getByRole("dialog", { name: "Remove" }), "Remove").click();
  await expect(bo.getByText("no longer a member")).toBeVisible();
});

test("a try that the close cut off says why", async ({ page }) => {
  await page.goto("/daily/pocket");
  const dealt = page.waitForResponse("**/tries");
  await start(page);
  // A daily cannot be closed on demand, so the try is ended, and the close is played here.
  await page.route("**/board", (route) => route.fulfill({ json: { closed: true, course: null } }));
  const { id } = await (await dealt).json();
  const key = (await dealt).request().headers()["edgesweeper-key"];
  await call(page.request, `games/${id}/resign`, { key, data: {} });
  await expect(page.getByText("This board closed before you had cleared it.")).toBeVisible();
});

test("a try that was won with no connection asks for no more play", async ({ page, relay }) => {
  await page.goto(`${relay.url}/daily/pocket`);
  const layout = await start(page);
  relay.cut(true);
  await sweep(page, layout);
  await expect(page.locator(".upload-note")).toContainText("not uploaded yet");
  await expect(page.locator(".upload-note")).not.toContainText("Play on");
});

test("a server without the daily says so", async ({ visitor }) => {
  const server = await startServer({ env: { DAILY_RACE: "off" } });
  try {
    const page = await visitor(`${server.url}/r/daily`, PHONE);
    await expect(page.getByRole("heading", { name: "No daily here" })).toBeVisible();
  } finally {
    await server.stop();
  }
});
