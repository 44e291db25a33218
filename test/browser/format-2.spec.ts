// What a browser stored, and the backup that it made, in format 2.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { button, chooseFile, covered, expectBoard, openAll, uploaded } from "./support/game";

const FOLDER = "test/fixtures/format-2-browser";
const { won, playing, storage } = JSON.parse(readFileSync(`${FOLDER}/browser.json`, "utf8"));

async function expectHistory(page) {
  const games = page.getByRole("table", { name: "Games" });
  await expect(games).toContainText(/Beginner.*Lost.*Beginner.*No flags.*Won/);
  const best = page.getByRole("table", { name: "Records" }).getByRole("link").first();
  await expect(best).toHaveAttribute("href", `/g/${won}`);
  await best.click();
  await button(page, "Replay").click();
  await expect(page.locator(".replay-step")).toContainText("Open row");
}

test("a browser's storage opens with its history, and its unsent game plays on", async ({
  visitor,
  baseURL,
}) => {
  const storageState = { cookies: [], origins: [{ origin: new URL(baseURL).origin, ...storage }] };
  const page = await visitor(`${baseURL}/history`, { storageState, baseURL });
  await expectHistory(page);

  await page.goto(`/g/${playing.id}`);
  await button(page, "Resume").click();
  await expectBoard(page, playing.board);
  await openAll(page, await covered(page, "."));
  await expect.poll(async () => (await uploaded(page)).status).toBe("won");
});

test("a backup restores", async ({ page }) => {
  await page.goto("/history");
  await chooseFile(page, "Restore a backup", `${FOLDER}/backup.jsonl.gz`);
  await expectHistory(page);
});
