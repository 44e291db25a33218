import { expect, expectAccessible, PHONE, test } from "./fixtures";
import { button, call, cell, drawn, expectBoard, blockStorage } from "./support/game";
import { flag, OPENED } from "./support/game";
import {
  createRace,
  dealtCells,
  names,
  rival,
  standings,
  start,
  sweep,
  sweepAcrossReload,
} from "./support/race";

const MARKUP = '<img src=x>&amp;"$&';

test("two players race, see each other by socket, and keep their names as typed", async ({
  page,
  visitor,
}) => {
  const race = await createRace(page.request);
  await page.goto(race.url);
  await expect(page.getByText("Nobody has entered yet")).toBeVisible();
  await expectAccessible(page);
  const reads = [];
  page.on("request", (request) => request.method() === "GET" && reads.push(request.url()));

  const friend = await visitor(page.url(), PHONE);
  await start(page, "지뢰 왕 👩‍🚀");
  await start(friend, MARKUP);
  await expectBoard(page, OPENED);
  await expectBoard(friend, OPENED);
  await expect(standings(page)).toHaveText([/지뢰 왕 👩‍🚀 youPlaying…/, /Playing…/]);

  await sweep(friend);
  await expect(names(page)).toHaveText([MARKUP, "지뢰 왕 👩‍🚀"]);
  await sweep(page);
  await expect(standings(friend)).toHaveText([/^1.+\d\.\d\d s$/, /^2.+\d\.\d\d s$/]);
  const listed = (await call(page.request, `races/${race.id}`)).standings;
  await expect(names(friend)).toHaveText(listed.map(({ name }) => name));
  const { rank } = listed.find(({ entry }) => entry === 1);
  await expect(page.getByText(`#${rank} of 2`)).toBeVisible();
  expect(reads.filter((url) => url.includes("/api/races"))).toEqual([]);
  await expectAccessible(page);
  await expectAccessible(friend);
});

test("a race is made by level or by size, and a board that cannot be had is explained", async ({
  page,
}) => {
  const raceOnShow = async () => {
    await page.waitForURL(/\/r\//);
    return call(page.request, `races/${page.url().split("/").at(-1)}`);
  };
  await page.goto("/race");
  await button(page, "Expert").click();
  await button(page, "Create the race").click();
  expect(await raceOnShow()).toMatchObject({ height: 16, width: 30, mines: 99, noGuess: true });
  await expect(page.getByRole("heading", { name: "Expert race" })).toBeVisible();
  await button(page, "Invite").click();
  await expect(page.getByRole("textbox", { name: "Race link" })).toHaveValue(page.url());

  await page.goto("/race");
  await button(page, "Custom").click();
  await page.getByLabel("Width").fill("2");
  await page.getByLabel("Height").fill("2");
  await page.getByLabel("Mines").fill("4");
  await button(page, "Create the race").click();
  await expect(page.locator("input:invalid")).toBeFocused();
  await page.getByLabel("Mines").fill("2");
  await button(page, "Create the race").click();
  await expect(page.getByRole("alert")).toContainText("No board without guesses");
  await expectAccessible(page);
  await page.getByRole("switch").click();
  await button(page, "Create the race").click();
  expect(await raceOnShow()).toMatchObject({ height: 2, width: 2, mines: 2, noGuess: false });
});

test("no entry is made without a name, or before the countdown ends", async ({ page }) => {
  const race = await createRace(page.request);
  await page.clock.install();
  await page.goto(race.url);
  await button(page, "Start").click();
  await expect(page.locator("input:invalid")).toBeFocused();

  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.type("Ada\n");
  await expect(page.locator(".countdown p")).toHaveText("3");
  await expect(button(page, "Cancel")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.clock.runFor(3000);
  await page.clock.resume();
  await expect(page.getByLabel("Your name")).toBeFocused();
  expect((await call(page.request, `races/${race.id}`)).entries).toBe(0);

  await page.keyboard.press("Enter");
  await expect(page.locator(".play.playing .board :focus")).toHaveCount(1);
  await expect(names(page)).toHaveText(["Ada"]);
});

test("with storage blocked, a reload resumes the entry by its address", async ({ page }) => {
  await blockStorage(page);
  const race = await createRace(page.request);
  await page.goto(race.url);
  await start(page, "Ada");
  expect(page.url()).not.toBe(race.url);
  await sweepAcrossReload(page);
  await expect(standings(page)).toHaveText([/^1Ada you/]);
});

test("the line to share gives nothing away, and stays that of the first try", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async () => {
    await button(page, "Copy result").click();
    await expect(button(page, "Copied")).toBeVisible();
    return (await page.evaluate(() => navigator.clipboard.readText())).replace(/\d+\.\d\d s/, "T");
  };
  const race = await createRace(page.request);
  await page.goto(race.url);
  await start(page, "Ada");
  await flag(page, 0, 1);
  await cell(page, 0, 0).click();
  expect(await copied()).toBe(`Edgesweeper · 6×4 race · 💥 Hit a mine after T ${race.url}`);
  expect((await drawn(page))[0]).toBe("XFCCCC");

  await button(page, "Practise this board").click();
  await start(page, "Ada");
  await sweep(page);
  await expect(page.locator(".boast p")).toContainText("Hit a mine");
  await expect(standings(page)).toHaveText(["–Ada youHit a mine", /^–Ada you.+ \(practice\)$/]);
});

test("standings come in pages, and a later page stays live", async ({ page }) => {
  const race = await createRace(page.request);
  for (let number = 1; number <= 101; number++) await rival(page.request, race, `P${number}`, []);
  await page.goto(race.url);
  await expect(standings(page)).toHaveCount(100);
  await button(page, "Next page").click();
  await expect(names(page)).toHaveText(["P101"]);
  await rival(page.request, race, "Winner");
  await expect(names(page)).toHaveText(["P100", "P101"]);
  await expect(page.getByText("101–102 of 102")).toBeVisible();
  await button(page, "Previous page").click();
  await expect(names(page).first()).toHaveText("Winner");
});

test("when a race closes, its page names the winner and links to the replays", async ({ page }) => {
  const race = await createRace(page.request);
  const { id } = await rival(page.request, race, "Grace");
  await expect
    .poll(async () => (await call(page.request, `races/${race.id}`)).standings[0].rank)
    .toBe(1);
  // The server's week cannot be hurried, so the test sends the message of the close.
  let line;
  await page.routeWebSocket("**/live", (socket) => (line = socket));
  await page.goto(race.url);
  await expect(names(page)).toHaveText(["Grace"]);
  await expect(page.getByRole("link", { name: "Replay" })).toHaveCount(0);

  const open = await call(page.request, `races/${race.id}`);
  const closed = { ...open, closed: true, standings: [{ ...open.standings[0], gameId: id }] };
  await expect.poll(() => line).toBeDefined();
  line.send(JSON.stringify({ type: "race", race: closed }));
  await expect(page.locator(".gate")).toContainText("This race has closedGrace");
  await expect(button(page, "Start")).toHaveCount(0);
  const replay = page.getByRole("link", { name: "Replay: Grace" });
  await expect(replay).toHaveAttribute("href", `/g/${id}?replay`);
  await expectAccessible(page);
});

test("the opening is brought into view on a board larger than the screen", async ({
  request,
  visitor,
}) => {
  const layout = Array.from({ length: 60 }, (_, row) => (row === 56 ? "*" : ".").repeat(60));
  layout[58] = `${".".repeat(56)}*...`;
  const data = { layout, start: { row: 57, column: 57 } };
  const phone = await visitor((await call(request, "races", { data })).url, PHONE);
  await start(phone, "Ada");
  await expect(cell(phone, 57, 57)).toBeInViewport();
});

test("two tabs that start together share one entry, which outlasts a reload with no server", async ({
  page,
  context,
}) => {
  const race = await call(page.request, "races", { data: { level: "expert" } });
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(race.url);
    await tab.getByLabel("Your name").fill("Ada");
  }
  const dealt = Promise.any([page, other].map(dealtCells));
  await Promise.all([page, other].map((tab) => button(tab, "Start").dispatchEvent("click")));
  const [[row, column]] = await dealt;
  for (const tab of [page, other]) await expect(button(tab, "Hint")).toBeVisible();
  await expect(standings(page)).toHaveCount(1);
  await other.close();

  await page.route("**/api/**", (route) => route.abort());
  await cell(page, row, column).click();
  await expect(cell(page, row, column)).toHaveClass(/open/);
  await page.reload();
  await expect(page).toHaveURL(/\/g\//);
  await expect(cell(page, row, column)).toHaveClass(/open/);
  expect((await call(page.request, `races/${race.id}`)).entries).toBe(1);
});
