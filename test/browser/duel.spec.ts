import { expect, expectAccessible, PHONE, test } from "./fixtures";
import { button, call, cell, drawn, gameIdOf } from "./support/game";

const choice = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const status = (page) => page.locator(".duel-status");
const logOf = (page) => page.getByRole("region", { name: "Log" }).getByRole("listitem");
const stored = (page) => call(page.request, `duels/${gameIdOf(page)}`);

async function start(page, mode, { name = "", kind = "Minefield duel" } = {}) {
  await page.goto("/");
  await page.getByRole("link", { name: "Duel" }).click();
  await expect(button(page, "Minefield duel")).toHaveAttribute("aria-pressed", "true");
  await button(page, kind).click();
  await page.getByLabel("Your name").fill(name);
  await choice(page, mode).click();
  await expect(page).toHaveURL(/\/d\/\w+/);
}

/** Uses the strongest usable action, and waits until the page has shown it. */
async function strike(page) {
  const before = await logOf(page).count();
  await page
    .locator(".duel-actions > [aria-disabled=false]")
    .filter({ hasText: "damage" })
    .last()
    .click();
  await expect.poll(() => logOf(page).count()).toBeGreaterThan(before);
}

async function digOnce(page) {
  const place = (await drawn(page)).join("").indexOf("C");
  const target = cell(page, Math.floor(place / 10), place % 10);
  await expect(page.locator("[data-diggable=true]")).toBeVisible();
  await target.click();
  await expect(target).not.toHaveClass(/covered/);
}

test("two friends fight a whole duel by link, before a watcher, and go on to a rematch", async ({
  page,
  visitor,
}) => {
  await start(page, "Invite a friend", { name: "Ada" });
  const friend = await visitor(
    await page.getByRole("textbox", { name: "Invitation" }).inputValue(),
  );
  await expectAccessible(page);
  await button(page, "Close").click();
  expect(page.url()).not.toContain("#");
  const watcher = await visitor(page.url());

  const name = "<img src=x> 지뢰🙂";
  await friend.getByLabel("Your name").fill(name);
  await button(friend, "Save name").click();
  await expect(page.getByRole("heading", { name })).toBeVisible();
  await expect(page).toHaveTitle(/^Your turn/);
  await expect(friend).toHaveTitle(/^Ada’s turn/);
  await expect(watcher.getByText("You are watching")).toBeVisible();
  await expect(watcher.locator(".duel-actions > [aria-disabled=false]")).toHaveCount(0);

  for (let duel = await stored(page); duel.toAct !== null; duel = await stored(page)) {
    const actor = [page, friend][duel.toAct];
    await expect(actor).toHaveTitle(/^Your turn/);
    if (duel.turn <= 4) await digOnce(actor);
    await strike(actor);
  }
  const { winner, log, minefield, id } = await stored(page);
  const results =
    winner === null
      ? ["A draw", "A draw"]
      : winner === 0
        ? ["You win", "You lose"]
        : ["You lose", "You win"];
  await expect(status(page)).toContainText(results[0]);
  await expect(status(friend)).toContainText(results[1]);
  await expect(logOf(watcher)).toHaveCount(log.length);
  expect(await drawn(watcher)).toEqual(minefield.board);
  await expectAccessible(friend);

  await button(friend, "Rematch").click();
  await expect(friend).toHaveTitle(/^Your turn/);
  for (const other of [page, watcher])
    await expect(other).toHaveTitle(`${name}’s turn · Minefield duel · Edgesweeper`);
  expect([gameIdOf(page) === id, gameIdOf(watcher)]).toEqual([false, gameIdOf(page)]);
  await expect(button(watcher, "Resign")).toHaveCount(0);
});

test("a whole duel against the computer, whose deeds come one after another", async ({ page }) => {
  await page.clock.install();
  await start(page, "Play the computer");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  for (let duel = await stored(page); duel.toAct !== null;) {
    const { version } = duel;
    await strike(page);
    duel = await stored(page);
    for (let shown = version + 1; shown < duel.version; shown++) {
      await expect(logOf(page)).toHaveCount(shown);
      await expect(page).toHaveTitle(/^Computer’s turn/);
      await page.clock.runFor(700);
    }
    await expect(logOf(page)).toHaveCount(duel.version);
    expect(await drawn(page)).toEqual(duel.minefield.board);
  }
  await expect(status(page)).toContainText(/You win|You lose|A draw/);

  await button(page, "Rematch").click();
  await expect(page).toHaveTitle(/^Computer’s turn/);
  expect(await drawn(page)).toEqual(Array(10).fill("CCCCCCCCCC"));
  await page.clock.resume();
  await expect(page).toHaveTitle(/^Your turn/);
});

test("on one screen, by keyboard: buttons tell their terms and reasons, and a reload keeps both seats", async ({
  page,
}) => {
  await start(page, "Share one screen", { kind: "Classic duel" });
  await expect(choice(page, "Power strike")).toContainText("5–50 damage 6 mana, wait 2");
  for (const [key, next] of [
    ["5", "Player 2"],
    ["2", "Player 1"],
  ]) {
    await expect(choice(page, "Attack")).toBeEnabled();
    await page.keyboard.press(key);
    await expect(status(page)).toContainText(`${next}’s turn`);
  }
  await page.reload();
  await expect(choice(page, "Power strike")).toContainText("Wait 2 turns");
  await expect(choice(page, "Power strike")).toBeDisabled();
  await expect(page.getByRole("group", { name: "Player 1" })).toContainText("Mana 9");
  await choice(page, "Attack").dblclick();
  await expect(status(page)).toContainText("Player 2’s turn");
  await expect(choice(page, "Attack")).toBeEnabled();
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(status(page)).toContainText("Player 1 wins");
  expect((await stored(page)).log.map(({ action }) => action)).toEqual([
    "powerStrike",
    "defend",
    "attack",
    "resign",
  ]);
  await button(page, "Rematch").click();
  await expect(status(page)).toContainText("Player 2’s turn");
});

test("on a phone, in Korean, the board and all five actions are on one screen", async ({
  visitor,
  baseURL,
}) => {
  const phone = await visitor(`${baseURL}/duel`, {
    ...PHONE,
    viewport: { width: 360, height: 640 },
    locale: "ko-KR",
  });
  await expect(phone.getByRole("list", { name: "규칙" }).getByRole("listitem")).toHaveCount(3);
  await expectAccessible(phone);
  await choice(phone, "컴퓨터와 대결").tap();
  await expect(choice(phone, "세게 때리기")).toContainText("마나 6 필요");
  await expect(choice(phone, "세게 때리기")).toBeInViewport({ ratio: 1 });
  await expect(phone.getByRole("meter").first()).toBeInViewport({ ratio: 1 });
  await cell(phone, 9, 9).tap();
  await expect(status(phone)).toContainText("10행 10열");
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(phone);
  await button(phone, "기권").tap();
  await phone.getByRole("dialog").getByRole("button", { name: "기권" }).tap();
  await expect(button(phone, "재대결")).toBeInViewport({ ratio: 1 });
});

test("a creator who opens their own invitation keeps their seat, and the lobby leads back", async ({
  page,
}) => {
  await start(page, "Invite a friend", { name: "Ada" });
  await page.goto(await page.getByRole("textbox", { name: "Invitation" }).inputValue());
  await expect(page).toHaveTitle(/^Ada’s turn/);
  await page.goto("/duel");
  await page.getByRole("link", { name: "Back to your unfinished duel" }).click();
  await expect(page).toHaveTitle(/^Your turn/);
});

test("with storage blocked, one screen keeps both seats across a reload", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => undefined.blocked }),
  );
  await start(page, "Share one screen");
  await strike(page);
  await page.reload();
  await expect(logOf(page)).toHaveCount(1);
  await strike(page);
});

test("an unknown duel and a wrong key are explained", async ({ page }) => {
  await page.goto("/d/MadeUpMadeUp12345");
  await expect(page.getByRole("heading", { name: "No such duel" })).toBeVisible();
  const { url } = await call(page.request, "duels", { data: { fighters: [{}, {}] } });
  await page.goto(`${url}#wrong`);
  await expect(page.getByText("The key in this link is wrong")).toBeVisible();
  await expect(page.getByText("You are watching")).toBeVisible();
});
