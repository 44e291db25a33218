import { LANGUAGES } from "../../site/build/messages";
import { expect, PHONE, test } from "./fixtures";
import { clippedIn } from "./support/clipping";
import { button, call, cell, covered, firstClick, openAll } from "./support/game";
import { confirm, liveBoard } from "./support/party";
import { createRace, rival, start, sweep } from "./support/race";

// Which language is longest differs from one label to the next, so each screen is seen in all.
test.use({ ...PHONE, reducedMotion: "reduce" });

async function look(page, part) {
  await expect(part.first()).toBeVisible();
  expect.soft(await clippedIn(page, LANGUAGES), `${part} at ${page.url()}`).toEqual([]);
}

test("at 360 px no text is clipped in a game, its dialogs and Stats", async ({ page }) => {
  await page.goto("/");
  await look(page, page.getByRole("grid"));
  for (const name of ["Settings", "Controls", "Import", "Play this from a script"]) {
    await button(page, "Menu").click();
    await page.getByText("More").click();
    await button(page.locator(".menu-items"), name).click();
    await look(page, page.getByRole("dialog", { name }));
    await button(page, "Close").click();
  }
  const level = page.getByRole("combobox", { name: "Level" });
  await level.selectOption("custom");
  await look(page, page.getByRole("dialog"));
  await button(page, "Close").click();
  await level.selectOption("intermediate");
  await expect(page.locator(".cell.covered")).toHaveCount(256);
  await firstClick(page, 8, 8);
  await button(page, "Hint").click();
  await button(page, "Share").click();
  await look(page, page.getByRole("dialog"));
  await button(page.getByRole("dialog"), "Close").click();
  await look(page, button(page, "Hint"));
  await cell(page, ...(await covered(page, "*"))[0]).click();
  await look(page, button(page, "Undo and continue"));
  await level.selectOption("beginner");
  await expect(page.locator(".cell.covered")).toHaveCount(81);
  await firstClick(page, 4, 4);
  await openAll(page, await covered(page, "."));
  await button(page, "How fast was that?").click();
  await look(page, page.locator(".verdict"));
  await button(page, "Replay").click();
  await look(page, page.getByRole("slider"));
  await page.goto("/history");
  await look(page, page.getByRole("table", { name: "Records" }));

  await button(page, "Menu").click();
  await look(page, page.locator(".menu-items"));
  await page
    .locator("h1")
    .evaluate((heading) => (heading.style.cssText = "width:9px;overflow:clip"));
  expect(await clippedIn(page, ["en"])).toEqual(["en: Stats"]);
});

test("at 360 px no text is clipped on the other pages", async ({ page }) => {
  const paths =
    "daily friends learn learn#tutorial learn#puzzles devices duel race party group position nowhere";
  for (const path of paths.split(" ")) {
    await page.goto(`/${path}`);
    await look(page, page.locator("main h1"));
  }
});

test("at 360 px no text is clipped in a race, a party, a duel and a group", async ({ page }) => {
  const race = await createRace(page.request);
  await rival(page.request, race, "W".repeat(24));
  await page.goto(race.url);
  await look(page, button(page, "Start"));
  await start(page, "Ada");
  await sweep(page);
  await look(page, button(page, "Copy result"));

  await page.goto("/party");
  await button(page, "Create the party").click();
  await look(page, button(page, "Start round 1"));
  await call(page.request, `parties/${page.url().split("/").at(-1)}/players`, {
    data: { name: "Grace" },
  });
  await button(page, "Start round 1").click();
  await look(page, liveBoard(page));
  await confirm(page, "End round");
  await look(page, button(page, "Start round 2"));

  await page.goto("/duel");
  await page.getByRole("button", { name: "Play the computer" }).click();
  await look(page, page.locator(".duel-actions"));

  await page.goto("/group");
  await page.getByLabel("The group’s name").fill("Family");
  await button(page, "Create the group").click();
  await look(page, button(page, "Manage"));
});
