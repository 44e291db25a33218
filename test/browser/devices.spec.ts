import { expect, expectAccessible, PHONE, test } from "./fixtures";
import {
  button,
  covered,
  drawn,
  expectBoard,
  firstClick,
  hideTab,
  openAll,
  recordsOf,
} from "./support/game";

const rows = (page) => page.getByRole("table", { name: "Games" }).locator("tbody tr");
const synced = (page, part) =>
  page.waitForResponse(
    (answer) => answer.url().endsWith("/facts") && answer.request().postData().includes(part),
  );

async function winAGame(page) {
  await page.goto("/");
  const sent = synced(page, '"won"');
  await firstClick(page, 4, 4);
  await openAll(page, await covered(page, "."));
  await sent;
}

test("a browser that has lost all but its cookies finds everything again", async ({
  page,
  visitor,
  context,
}) => {
  await page.goto("/favicon.svg");
  await page.evaluate(() => {
    const lastDay = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
    const items = {
      dailyStreak: { lastDay, days: 30, best: 30 },
      learning: { drills: { mines: 3, safe: 3 } },
      settings: { name: "Ada" },
    };
    for (const [name, value] of Object.entries(items))
      localStorage[`edgesweeper.${name}`] = JSON.stringify({ format: 1, value });
  });
  await winAGame(page);
  await button(page, "Expert").click();
  const id = await firstClick(page, 8, 8);
  const board = await drawn(page);
  const left = synced(page, '"version"');
  await hideTab(page);
  await left;

  const storageState = { cookies: await context.cookies(), origins: [] };
  const later = await visitor(new URL("/", page.url()).href, { storageState });
  await button(later, "Resume it").click();
  await expect(later).toHaveURL(new RegExp(id));
  await expectBoard(later, board);
  await button(later, "Settings").click();
  await expect(later.getByLabel("Your name")).toHaveValue("Ada");
  await expect(later.getByRole("dialog")).toContainText(
    "in this browser and on this site’s server",
  );
  await later.keyboard.press("Escape");
  await expect((await recordsOf(later, "Beginner")).last()).toHaveText("1 of 1");
  await expect(rows(later)).toHaveText([/Expert.*Unfinished/, /Beginner.*Won/]);
  await later.getByRole("link", { name: "Learn" }).click();
  await expect(later.getByText(/^2 of \d+ done$/)).toBeVisible();
  await later.getByRole("link", { name: "Daily" }).click();
  await expect(later.getByText("30-day streak")).toBeVisible();
});

test("a phone is linked by a code once both have agreed, and removed again", async ({
  page,
  visitor,
}) => {
  await winAGame(page);
  await page.goto("/devices");
  await button(page, "Link a device").click();
  const code = await page.getByRole("status", { name: "Code" }).textContent();
  await expectAccessible(page);

  const phone = await visitor(page.url(), PHONE);
  await phone.getByRole("textbox", { name: "Code" }).fill(code.toLowerCase());
  await button(phone, "Link this device").click();
  await button(phone.getByRole("dialog"), "Link this device").click();
  const check = await phone.getByRole("dialog").locator("output").textContent();
  await expect(page.getByRole("alert")).toContainText(`only if its screen shows ${check}`);
  // The page has this to say before its messages have come.
  await phone.route("**/assets/*.json", (route) => setTimeout(() => route.continue(), 300));
  await button(page, "Allow").click();
  await expect(phone.getByText("This device is linked.")).toBeVisible();
  for (const each of [page, phone])
    await expect(
      each.getByRole("list", { name: "Your devices" }).getByRole("listitem"),
    ).toHaveCount(2);
  await expectAccessible(phone);

  const stats = await phone.context().newPage();
  await stats.goto(new URL("/history", page.url()).href);
  await expect(rows(stats)).toHaveText([/Beginner.*Won/]);
  await button(phone, "Remove me from this device").click();
  await button(phone.getByRole("dialog"), "Remove me from this device").click();
  for (const tab of [phone, stats]) await expect(tab.getByRole("grid")).toBeVisible();
  expect(await phone.context().cookies()).toEqual([]);
  await stats.getByRole("link", { name: "Stats" }).click();
  await expect(stats.getByText("No games yet")).toBeVisible();
});
