import { expect, expectAccessible, test } from "./fixtures";
import {
  button,
  call,
  cell,
  covered,
  expectBoard,
  firstClick,
  openAll,
  OPENED,
} from "./support/game";
import {
  createRace,
  names,
  rival,
  standings,
  start,
  sweep,
  sweepAcrossReload,
} from "./support/race";

const confirm = async (page, name) => {
  await button(page, name).click();
  await button(page.getByRole("dialog"), name).click();
};

test("a reload resumes an entry, practice is not ranked, and the first try's win, rank and line stay", async ({
  page,
}) => {
  const race = await createRace(page.request);
  await page.goto(race.url);
  await start(page, "Ada");
  expect(page.url()).toBe(race.url);
  await sweepAcrossReload(page);
  await expect(standings(page)).toHaveText([/^1Ada you/]);
  const line = await page.locator(".boast p").textContent();
  await button(page, "Practise this board").click();
  await expect(page.getByText("Only your first try counts")).toBeVisible();
  await start(page, "Ada");
  await page.reload();
  await sweep(page);
  await expect(standings(page)).toHaveText([/^1Ada you/, /^–Ada you.+\(practice\)$/]);
  await expect(page.locator(".boast > :is(h2, p)")).toHaveText(["Your first try: #1 of 1", line]);
});

test("a board that was tried again sets no time to beat", async ({ page }) => {
  await page.goto("/");
  await firstClick(page, 4, 4);
  const [safe, [mine]] = [await covered(page, "."), await covered(page, "*")];
  await cell(page, ...mine).click();
  await button(page, "Try this board again").click();
  await expect(page.locator(".grid .covered")).toHaveCount(81);
  await firstClick(page, 4, 4);
  await openAll(page, safe);
  await expect(page.getByRole("heading", { name: "Cleared in" })).toBeVisible();
  await button(page, "Share").click();
  await button(page, "Challenge a friend").click();
  await expect(button(page, "Close the race")).toBeVisible();
  await expect(page.getByText("Time to beat")).toHaveCount(0);
});

test("with sockets blocked, a rank past 100 is shown, also in a second tab", async ({
  page,
  context,
  relay,
}) => {
  const race = await createRace(page.request);
  await Promise.all(Array.from({ length: 100 }, (_, n) => rival(page.request, race, `Rival ${n}`)));
  const rivals = async () => (await call(page.request, `races/${race.id}`)).standings.at(-1);
  await expect.poll(rivals).toMatchObject({ rank: 100 });
  relay.blocksSockets = true;
  const other = await context.newPage();
  for (const tab of [other, page]) await tab.goto(`${relay.url}/r/${race.id}`);
  await start(page, "Ada");
  await expectBoard(other, OPENED);
  await page.waitForTimeout((await rivals()).elapsedMs);
  await sweep(page);
  await expect(page.getByText("#101 of 101")).toBeVisible();
  await expect(standings(page).first()).toHaveText(/^101Ada you/);
});

test("a Start that fails is explained and can be tried again, and a lost answer leaves no ghost", async ({
  page,
}) => {
  await page.goto((await createRace(page.request)).url);
  await page.getByLabel("Your name").fill("Ada");
  const losses = [(route) => route.abort(), (route) => route.fetch().then(() => route.abort())];
  for (const lose of losses) {
    await page.route("**/entries", lose, { times: 1 });
    const failed = page.waitForEvent("requestfailed", (request) =>
      request.url().endsWith("/entries"),
    );
    await button(page, "Start").click();
    await failed;
    await expect(page.getByRole("alert")).toContainText("cannot be reached");
  }
  await page.reload();
  await start(page, "Ada");
  await cell(page, 0, 0).click();
  await expect(standings(page)).toHaveText(["–Ada youHit a mine"]);
});

test("its maker finds a race again, and closes it", async ({ page, visitor }) => {
  await page.goto("/race");
  await button(page, "Create the race").click();
  await expect(button(page, "Close the race")).toBeVisible();
  const friend = await visitor(page.url());
  await start(friend, "Bo");
  await expect(button(friend, "Close the race")).toHaveCount(0);

  await page.goto("/race");
  await expectAccessible(page);
  await page.getByRole("link", { name: /Beginner.*made by you/ }).click();
  await confirm(page, "Close the race");
  await expect(page.getByRole("heading", { name: "This race has closed" })).toBeVisible();
  await expect(names(page)).toHaveText(["Bo"]);
  await expect(friend.getByRole("region", { name: "Result" })).toBeVisible();
  await friend.goto(new URL("/race", page.url()).href);
  await expect(friend.getByRole("region", { name: "Your races" }).getByRole("link")).toHaveCount(1);
});
