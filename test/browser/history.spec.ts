import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { FILES } from "../formats/replay-files";
import { expect, expectAccessible, test } from "./fixtures";
import {
  button,
  call,
  cell,
  chooseFile,
  chooseFromMenu,
  covered,
  expectBoard,
  firstClick,
  gameIdOf,
  openAll,
  uploaded,
} from "./support/game";

const rows = (page) => page.getByRole("table", { name: "Games" }).locator("tbody tr");
const picked = (buffer, name = "file") => ({ name, mimeType: "application/octet-stream", buffer });

async function finish(page, ground) {
  const id = await firstClick(page, 4, 4);
  await expect.poll(() => covered(page, "*").catch(() => [])).toHaveLength(10);
  await openAll(page, (await covered(page, ground)).slice(0, ground === "*" ? 1 : 81));
  await expect(page.locator(".verdict")).not.toHaveText("");
  return id;
}

async function downloadOf(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFile(await download.path());
}

test("games are kept with their records and replays, and a backup takes them to another device", async ({
  page,
  visitor,
}) => {
  test.slow();
  await page.goto("/");
  const won = await finish(page, ".");
  await button(page, "New game").click();
  await finish(page, "*");
  await page.goto("/history");
  await expect(page.getByText("Why you lost")).toBeVisible();
  await expect(rows(page)).toHaveText([/Beginner.*Lost/, /Beginner.*No flags.*Won/]);
  const records = page.getByRole("table", { name: "Records" });
  await expect(records).toContainText("1 of 2");
  await expect(records.getByRole("link").first()).toHaveAttribute("href", `/g/${won}`);
  await expectAccessible(page);

  await page.getByRole("combobox", { name: "Result" }).selectOption("won");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.goBack();
  await expect(page.getByRole("table", { name: "By week" })).toContainText("1 of 2");
  await expect(rows(page)).toHaveCount(1);
  const csv = await downloadOf(page, () => button(page, "Export as CSV").click());
  expect(`${csv}`.trim().split("\r\n")).toEqual([
    expect.stringMatching(/^utc,kind,result/),
    expect.stringContaining(`"game","won",9,9,10,`),
  ]);
  const backup = await downloadOf(page, () => button(page, "Save a backup").click());

  const other = await visitor(new URL("/history", page.url()).href);
  await chooseFile(other, "Restore a backup", picked(gunzipSync(backup).subarray(0, -20)));
  await expect(other.getByText("damaged or cut short")).toBeVisible();
  await expect(other.getByText("No games yet")).toBeVisible();
  await chooseFile(other, "Restore a backup", picked(backup));
  await expect(other.getByText("Restored, with 2 games more.")).toBeVisible();
  await chooseFile(other, "Restore a backup", picked(backup));
  await expect(other.getByText("It had no games to add.")).toBeVisible();
  await expect(rows(other)).toHaveCount(2);

  await other.route("**/api/**", (route) => route.abort());
  await other.getByRole("table", { name: "Records" }).getByRole("link").first().click();
  await button(other, "Replay").click();
  await expect(other.locator(".replay-step")).toContainText("Open row");
});

test("another program's replay plays, is reviewed, and is shared without its player's name", async ({
  page,
  visitor,
}) => {
  const sent = [];
  page.on(
    "request",
    (request) => request.url().includes("/games") && sent.push(request.postData()),
  );
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await page.goto("/");
  await chooseFromMenu(page, "Import");
  await chooseFile(page, "Choose a file", picked(FILES.AVF, "game.avf"));
  await expect(page.locator(".trail")).toBeAttached();
  await expect(page.locator(".replay-count")).toHaveText("2.50 s · 5/5");
  const [name] = (await page.locator(".replay-step").textContent()).split(" · ");
  expect(FILES.AVF.includes(name)).toBe(true);
  await expect(page.locator(".verdict")).toContainText("Pure logic");
  await expectAccessible(page);

  await button(page, "Share").click();
  const game = await uploaded(page);
  expect(game).toMatchObject({ status: "won", elapsedMs: 2500 });
  expect(game.score.allClicks).toEqual({ left: 3, right: 2, chord: 1 });
  expect(sent.join()).not.toContain(name);
  const friend = await visitor(game.url);
  await expectBoard(friend, game.board);
  await page.keyboard.press("Escape");

  const rawvf = await downloadOf(page, () => chooseFromMenu(page, "Download the replay as RAWVF"));
  expect(`${rawvf}`).toMatch(/^RawVF_Version[^]*Board:\s+0000\*0\s+000000\s+0000\*0/);

  await page.getByRole("slider", { name: "Move" }).fill("500");
  await expect(page.getByRole("link", { name: "Open as a position" })).toHaveAttribute(
    "href",
    /^\/position#/,
  );
  await button(page, "Play on from here").click();
  await expectBoard(page, ["0001FC", "0002CC", "0001CC"]);
  await cell(page, 1, 4).click();
  await expect.poll(() => gameIdOf(page)).not.toBe(game.id);
  await page.reload();
  await button(page, "Resume").click();
  await expectBoard(page, ["0001FC", "00022C", "0001CC"]);
});

test("the classic look is a setting that lasts, with a face that starts a new game", async ({
  page,
}) => {
  await page.goto("/");
  const look = () => cell(page, 0, 0).evaluate((each) => getComputedStyle(each).backgroundColor);
  const ours = await look();
  await button(page, "Settings").click();
  await page.getByRole("combobox", { name: "Look" }).selectOption("classic");
  await page.reload();
  await expect.poll(look).not.toBe(ours);
  await finish(page, "*");
  await expectAccessible(page);
  await button(page, "New game").click();
  await expectBoard(page, Array(9).fill("CCCCCCCCC"));
});

test("a duel is found there with its result", async ({ page }) => {
  const fighters = [{}, { name: "<b>Ada</b>" }];
  const { id, keys } = await call(page.request, "duels", { data: { fighters } });
  await page.goto(`/d/${id}#${keys[0]}`);
  await expect(button(page, "Resign")).toBeVisible();
  await call(page.request, `duels/${id}/actions`, { key: keys[1], data: { action: "resign" } });
  await expect(button(page, "Resign")).toBeHidden();
  const history = await page.context().newPage();
  await expect(async () => {
    await history.goto("/history");
    await expect(rows(history)).toHaveText([/^Duel <b>Ada<\/b>Won/], { timeout: 2000 });
  }).toPass();
  await expect(rows(history).getByRole("link")).toHaveAttribute("href", `/d/${id}`);
});
