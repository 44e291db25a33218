import { expect, expectAccessible, PHONE, test } from "./fixtures";
import { button, call, cell, drawn, gameIdOf, blockStorage } from "./support/game";

// Pages that are animated without a graphics card take most of the machine.
test.use({ reducedMotion: "reduce" });

const choice = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const status = (page) => page.locator(".duel-status");
const logOf = (page) => page.getByRole("region", { name: "Log" }).getByRole("listitem");
const stored = (page) => call(page.request, `duels/${gameIdOf(page)}`);

async function start(page, mode, { name = "", kind = "Minefield duel" } = {}) {
  await page.goto("/duel");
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

/** On one screen it is the fighter on turn who resigns. */
async function resign(page, name = "Resign") {
  await button(page, name).click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

const figures = (page, attribute) =>
  page
    .locator(".figure")
    .evaluateAll((all, name) => all.map((each) => each.dataset[name]), attribute);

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
  test.slow();
  await start(page, "Invite a friend", { name: "Ada" });
  const invitation = await page.getByRole("textbox", { name: "Invitation" }).inputValue();
  await expectAccessible(page);
  const friend = await visitor(invitation);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(page.url());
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
  for (const other of [page, watcher]) {
    await expect(status(other)).toContainText("A rematch is on offer.");
    expect(gameIdOf(other)).toBe(id);
    await button(other, "Go to the rematch").click();
    await expect(other).toHaveTitle(`${name}’s turn · Minefield duel · Edgesweeper`);
  }
  expect([gameIdOf(page) === id, gameIdOf(watcher)]).toEqual([false, gameIdOf(page)]);
  await expect(button(watcher, "Resign")).toHaveCount(0);
});

test("a whole duel against the computer, whose deeds come one after another", async ({ page }) => {
  await page.clock.install();
  await start(page, "Play the computer");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let duel = await stored(page); duel.toAct !== null;) {
    const { version } = duel;
    await strike(page);
    duel = await stored(page);
    for (let shown = version + 1; shown < duel.version; shown++) {
      await expect(logOf(page)).toHaveCount(shown);
      await expect(page).toHaveTitle(/^Computer’s turn/);
      await page.clock.runFor(700);
    }
    await page.clock.runFor(350);
    await expect(logOf(page)).toHaveCount(duel.version);
    expect(await drawn(page)).toEqual(duel.minefield.board);
  }
  await expect(status(page)).toContainText(/You win|You lose|A draw/);
  expect((await stored(page)).fighters[1].strength).toBe("easy");

  await button(page, "Rematch").click();
  await expect(page).toHaveTitle(/^Computer’s turn/);
  expect(await drawn(page)).toEqual(Array(10).fill("CCCCCCCCCC"));
  await page.clock.resume();
  await expect(page).toHaveTitle(/^Your turn/);
});

test("on one screen, by keyboard: buttons tell their terms and reasons, and a reload keeps both seats", async ({
  page,
}) => {
  await start(page, "Share one screen", { kind: "Dice duel" });
  await expect(choice(page, "Power strike")).toContainText(
    "5–50 damage 6 mana, cools down for 2 turns",
  );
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
  await resign(page);
  await expect(status(page)).toContainText("Player 1 wins");
  expect(await figures(page, "fate")).toEqual(["won", "fallen"]);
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
  await resign(phone, "기권");
  await expect(button(phone, "재대결")).toBeInViewport({ ratio: 1 });
});

test("a creator who opens their own invitation keeps their seat, and the lobby leads back", async ({
  page,
}) => {
  await start(page, "Invite a friend", { name: "Ada" });
  await page.goto(await page.getByRole("textbox", { name: "Invitation" }).inputValue());
  await expect(page.getByText("You keep your own seat")).toBeVisible();
  await expect(page).toHaveURL(/^[^#]+$/);
  await expect(page).toHaveTitle(/^Your turn/);
  expect((await stored(page)).fighters[1].joined).toBe(false);
  await page.goto(`${page.url()}#damaged`);
  await expect(page).toHaveURL(/^[^#]+$/);
  await expect(page).toHaveTitle(/^Your turn/);
  await page.goto("/duel");
  await page.getByRole("link", { name: "Back to your unfinished duel" }).click();
  await expect(page).toHaveTitle(/^Your turn/);
});

test("with storage blocked, one screen keeps both seats across a reload", async ({ page }) => {
  await blockStorage(page);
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

test("the chosen computer's turn need not be sat through, and a double click acts once", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("/duel");
  await button(page, "Hard").click();
  await start(page, "Play the computer");
  await expect(page.getByRole("heading", { name: "Computer (Hard)" })).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  const ownActions = async () => (await stored(page)).log.filter(({ fighter }) => fighter === 0);
  await choice(page, "Attack").click();
  await expect(logOf(page)).toHaveCount(1);
  await choice(page, "Attack").click({ force: true });
  await page.clock.runFor(350);
  await expect(page).toHaveTitle(/^Computer’s turn/);
  await choice(page, "Defend").click();
  await expect.poll(ownActions).toMatchObject([{ action: "attack" }, { action: "defend" }]);
});

test("the fighters act out a blow, with its roll and damage, and keep still where asked to", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await start(page, "Share one screen", { kind: "Dice duel" });
  const motions = () => page.evaluate(() => document.getAnimations().length);
  await choice(page, "Defend").click();
  await expect.poll(() => figures(page, "move")).toEqual(["stand", "guard"]);
  expect(await motions()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await strike(page);
  const { roll, damage, blocked } = (await stored(page)).log[1];
  expect(await figures(page, "move")).toEqual([damage > 0 ? "flinch" : "block", "strike"]);
  await expect(page.locator(".stage text")).toHaveText([
    `${roll}`,
    "×5",
    damage > 0 ? `−${damage}` : "0",
    `${blocked} blocked`,
  ]);
  await expect(page.locator(".stage .landing")).toHaveCSS("opacity", "1");
  await expect.poll(motions).toBe(0);
});

test("a classic duel says that mana never returns, and promises no wait that cannot help", async ({
  page,
}) => {
  const data = { fighters: [{ mana: 7 }, { computer: true }] };
  await page.goto((await call(page.request, "duels", { data })).playUrls[0]);
  await expect(page.getByRole("list", { name: "The rules" })).toContainText("never returns");
  await choice(page, "Power strike").click();
  await expect(choice(page, "Power strike")).toContainText("Out of mana");
  await expect(choice(page, "Power strike")).not.toContainText("Wait");
});

test("an action counts once whatever is lost, and nobody is told to retry", async ({
  page,
  relay,
}) => {
  relay.blocksSockets = true;
  await page.goto(`${relay.url}/duel`);
  await choice(page, "Share one screen").click();
  await expect(choice(page, "Attack")).toBeEnabled();
  let lost = null;
  await page.route("**/api/duels/*", (route) => (lost ? route.abort() : route.continue()));
  await page.route("**/actions", async (route) => {
    if (!lost) return route.continue();
    if (lost === "answer") await route.fetch();
    await route.abort();
  });
  for (const [player, what] of [
    [1, "answer"],
    [2, "request"],
  ]) {
    await test.step(`its ${what}`, async () => {
      lost = what;
      await choice(page, "Attack").click();
      await expect(status(page)).toContainText("being sent again");
      lost = null;
      await expect(status(page)).toContainText(`Player ${player}: Attack`);
      await expect(choice(page, "Attack")).toBeEnabled();
      await expect(logOf(page)).toHaveCount(player);
      expect(await page.locator(".notices").textContent()).not.toMatch(/retry|try again/i);
    });
  }
});

test("a used invitation seats nobody unasked, and a duel that runs out of turns says so", async ({
  page,
}) => {
  const duel = await call(page.request, "duels", { data: { turns: 1, fighters: [{}, {}] } });
  await call(page.request, `duels/${duel.id}`, { key: duel.keys[1] });
  await call(page.request, `duels/${duel.id}/actions`, {
    key: duel.keys[0],
    data: { action: "defend" },
  });
  await page.goto(duel.playUrls[1]);
  await expect(page.getByText("This invitation has been used already")).toBeVisible();
  await expect(button(page, "Resign")).toHaveCount(0);
  await button(page, "That was me: take my seat").click();
  await choice(page, "Defend").click();
  await expect(status(page)).toContainText("A draw The turns ran out, with health even.");
});

test("a name that is too long is refused and never used, and a whole turn fits a laptop and a phone", async ({
  page,
}) => {
  await page.goto("/duel");
  await page.getByLabel("Your name").pressSequentially("Bartholomew the Unsinkable");
  await expect(page.getByRole("alert")).toContainText("26 characters, and a name has at most 24");
  await choice(page, "Play the computer").click();
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.reload();
  await expect(page.getByLabel("Your name")).toHaveValue("");

  await choice(page, "Play the computer").click();
  for (const [width, height] of [
    [1280, 800],
    [390, 844],
    [844, 390],
    [360, 640],
    [667, 375],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".duel-turn"), `${width}×${height}`).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".board")).toHaveAttribute("data-clipped", "");
  }
});
