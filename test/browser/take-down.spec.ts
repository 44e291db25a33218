import { expect, expectAccessible, test } from "./fixtures";
import { button, call } from "./support/game";
import { confirm, heading, hitAMine, join } from "./support/party";
import { names, rival, start } from "./support/race";

/** It is neither listed, nor offered as a game to go on with. */
async function expectForgotten(page, list) {
  await page.goto(new URL("/friends", page.url()).href);
  await expect(heading(page, "Play with friends")).toBeVisible();
  await expect(heading(page, list)).toHaveCount(0);
  await page.getByRole("link", { name: "Stats" }).click();
  await expect(page.getByRole("table", { name: "Games" })).toContainText("Cut short");
  await expect(page.getByRole("table", { name: "Games" })).not.toContainText("Unfinished");
}

test("a race's maker removes an entry, which gives no new first try, and deletes the race", async ({
  page,
  visitor,
}) => {
  await page.goto("/race");
  await button(page, "Create the race").click();
  await page.waitForURL(/\/r\//);
  await rival(page.request, { id: page.url().split("/").at(-1) }, "Polite", [
    { action: "flag", row: 0, column: 0 },
  ]);
  const guest = await visitor(page.url());
  await start(guest, "Rude");
  await expect(guest.getByRole("button", { name: /^(Remove|Delete)/ })).toHaveAccessibleName(
    "Remove Rude",
  );
  await expectAccessible(page);

  await confirm(page, "Remove Rude", "Remove");
  await expect(names(page)).toHaveText(["Polite"]);
  await expect(guest.getByText("Your entry has been removed")).toBeVisible();
  await expect(names(guest)).toHaveText(["Polite"]);
  await guest.reload();
  await start(guest, "Sorry");
  await expect(page.getByText("Playing… (practice)")).toBeVisible();

  await confirm(page, "Delete the race");
  await expect(button(page, "Create the race")).toBeVisible();
  await expect(heading(page, "Your races")).toHaveCount(0);
  await expect(heading(guest, "No such race")).toBeVisible({ timeout: 5000 });
  await expectForgotten(guest, "Your races");

  await page.goto("/r/AAAAAAAAAAAAAAAAA");
  await expect(heading(page, "No such race")).toBeVisible();
});

test("a party's maker deletes it, and either fighter a duel", async ({ page, visitor }) => {
  const party = await call(page.request, "parties", { data: {} });
  await page.goto(`${party.url}#${party.key}`);
  const guest = await visitor(party.url);
  await join(guest, "Guest");
  await expect(button(guest, "Delete the party")).toHaveCount(0);
  await button(page, "Start round 1").click();
  await hitAMine(guest);
  await confirm(page, "Delete the party");
  await page.waitForURL("/party");
  await expect(heading(guest, "No such party")).toBeVisible();
  await expectForgotten(guest, "Your parties");

  const duel = await call(page.request, "duels", { data: { fighters: [{}, {}] } });
  await page.goto(duel.playUrls[1]);
  await guest.goto(duel.url);
  await expect(button(guest, "Share")).toBeVisible();
  await expect(button(guest, "Delete the duel")).toHaveCount(0);
  await confirm(page, "Delete the duel");
  await page.waitForURL("/duel");
  await expect(heading(guest, "No such duel")).toBeVisible();
});
