import { expect, expectAccessible, PHONE, test } from "./fixtures";
import { button, call, drawn } from "./support/game";
import { confirm, heading, hitAMine, join, liveBoard, roster, sweep } from "./support/party";

const MARKUP = '<img src=x>&amp;"$&';
/** So large that no test clears it by accident. */
const EXPERT = { level: "expert", rounds: 1 };

test("an organiser runs a race and a co-op round, up to the podium and again", async ({
  page,
  visitor,
}) => {
  test.slow();
  await page.goto("/party");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Create the party").dblclick();
  await expect(roster(page)).toHaveText([/Ada.*host/]);
  expect(await page.getByLabel("Party link", { exact: true }).inputValue()).toBe(page.url());
  const friend = await visitor(page.url(), PHONE);
  await join(friend, MARKUP);
  await expect(roster(page).locator("bdi")).toHaveText(["Ada", MARKUP]);
  await expectAccessible(page);

  await button(page, "Start round 1").dblclick();
  await hitAMine(friend);
  await expect(friend.locator(".frost")).toContainText("Frozen");
  await expect(roster(page).nth(1).locator(".hits")).toHaveText("1");
  await expect(button(page, "Hint")).toHaveCount(0);
  await sweep(page);
  await expect(heading(page, "You finished 1st")).toBeVisible();
  await expect.poll(() => drawn(page)).toEqual(await drawn(friend));
  await friend.reload();
  await expect(liveBoard(friend)).toBeVisible();
  await expect(friend.locator(".frost")).toHaveCount(0);
  await sweep(friend);

  await expect(heading(friend, /Ada.* won the round/)).toBeVisible();
  await expect(roster(friend)).toHaveText([/2 points/, /1 point/]);
  await expectAccessible(friend);
  await button(friend, "Replay: Ada").click();
  await expect(friend.getByRole("slider", { name: "Move" })).toBeVisible();
  await friend.goBack();
  await expect(heading(friend, /Ada.* won the round/)).toBeVisible();

  await button(page, "Co-op").click();
  await button(page.getByRole("group", { name: "Rounds" }), "2").click();
  await button(page, "Start round 2").click();
  await hitAMine(page);
  await expect(liveBoard(friend).locator(".hit")).toHaveCount(1);
  await sweep(friend);
  await expect(heading(friend, /Ada.* won the party/)).toBeVisible();
  await expect(heading(page, "Cleared together!")).toBeVisible();
  await expect(page.locator(".podium li")).toHaveText([/Ada.*5 points/, /4 points/]);
  await expectAccessible(page);
  await button(page, "Play again").click();
  await expect(heading(friend, "Round 1 of 2")).toBeVisible();

  const address = friend.url();
  await friend.goto("/history");
  await friend.getByRole("combobox", { name: "Kind" }).selectOption("party");
  await friend.getByRole("combobox", { name: "Result" }).selectOption("won");
  await friend.getByRole("table", { name: "Games" }).getByRole("link").first().click();
  await expect(button(friend, "Replay")).toBeEnabled();
  await expect(button(friend, "New game")).toHaveCount(0);
  await friend.getByRole("link", { name: "Back to the party" }).click();
  await expect(friend).toHaveURL(address);
});

test("with sockets blocked and an answer lost, a late player has one seat and plays", async ({
  page,
  relay,
}) => {
  const party = await call(page.request, "parties", { data: EXPERT });
  const host = (route) =>
    call(page.request, `parties/${party.id}/${route}`, { key: party.key, data: {} });
  await host("rounds");
  relay.blocksSockets = true;
  await page.goto(`${relay.url}/p/${party.id}`);
  await page.route("**/players", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel("Your name").fill("Bo");
  await button(page, "Join").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await join(page, "Bo");
  await hitAMine(page, 99);
  await expect(roster(page).locator(".hits")).toHaveText(["1"]);
  await host("end");
  await expect(page.locator(".round-result tbody th")).toHaveText([/Bo/]);
});

test("a round outlasts a restart, and the host removes a player and ends it", async ({
  page,
  visitor,
  server,
}) => {
  const party = await call(page.request, "parties", { data: EXPERT });
  await page.goto(`${party.url}#${party.key}`);
  const guest = await visitor(party.url);
  await join(guest, "Bo");
  await call(page.request, `parties/${party.id}/players`, { data: { name: "Idle" } });
  await button(page, "Start round 1").click();
  await hitAMine(guest, 99);
  await expect(page.locator(".lane .hits")).toHaveText(["1"]);
  const board = await drawn(guest);

  await server.kill();
  await server.restart();
  for (const tab of [page, guest]) await tab.reload();
  await expect(page.locator(".lane .hits")).toHaveText(["1"]);
  await expect(liveBoard(guest)).toBeVisible();
  await expect.poll(() => drawn(guest)).toEqual(board);

  await confirm(page, "Remove Bo", "Remove");
  await expect(guest.getByText("You are no longer a player")).toBeVisible();
  await expect(liveBoard(guest)).toHaveCount(0);
  await confirm(page, "End round");
  await expect(heading(guest, "Nobody scored")).toBeVisible();
});
