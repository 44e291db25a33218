import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { expect, test } from "./fixtures";
import {
  button,
  cell,
  chooseFile,
  chooseFromMenu,
  chooseLanguage,
  expectBoard,
  gameIdOf,
  openGame,
  uploaded,
} from "./support/game";

const LAYOUT = ["*..", "..*"];
const MBF = Buffer.from([3, 2, 0, 2, 0, 0, 2, 1]);

async function expectImported(page) {
  await expectBoard(page, ["CCC", "CCC"]);
  await cell(page, 0, 1).click();
  await cell(page, 0, 0).click();
  await expectBoard(page, ["X2C", "CC*"]);
}

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-write"]);
  await expect(page.getByRole("main")).toBeVisible();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

const PASTES = {
  "a spreadsheet": "\uFEFFMy board\r\n*\t1\t1\r\n1\t2\t*\r\n",
  "MBF in hex": "03 02 00 02 00 00 02 01",
  RAWVF:
    "RawVF_Version: Rev5\nWidth: 3\nHeight: 2\nMines: 2\nBoard:\n*00\n00*\nEvents:\n0.00 lc 1 1",
};

test("a board is played however it comes", async ({ page }) => {
  await page.goto("/");
  for (const [form, text] of Object.entries(PASTES)) {
    await test.step(`${form}, pasted on the page`, async () => {
      await paste(page, text);
      await expectImported(page);
    });
  }

  await test.step("binary MBF, by the file picker", async () => {
    await chooseFromMenu(page, "Import");
    await chooseFile(page, "Choose a file", {
      name: "board.mbf",
      mimeType: "application/octet-stream",
      buffer: MBF,
    });
    await expectImported(page);
  });

  await test.step("binary MBF, by a drop", async () => {
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "board.mbf"));
        return data;
      },
      [...MBF],
    );
    await page.getByRole("grid").dispatchEvent("drop", { dataTransfer });
    await expectImported(page);
  });

  await test.step("text, with a reload before its first click", async () => {
    const before = gameIdOf(page);
    await paste(page, LAYOUT.join("\n"));
    await expect.poll(() => gameIdOf(page) ?? before).not.toBe(before);
    await page.reload();
    await expectImported(page);
  });
});

test("a bad board stays in the box with its line and cause, in either language", async ({
  page,
}) => {
  await page.goto("/");
  await paste(page, "*..\n..\n..*");
  await expect(page.getByRole("alert")).toContainText("Line 2:");
  await page.getByRole("textbox").fill(LAYOUT.join("\n"));
  await button(page, "Load").click();
  await expectImported(page);
  await chooseLanguage(page, "ko");
  await paste(page, "*..\n..\n..*");
  await expect(page.getByRole("alert")).toHaveText("2번째 줄: 칸 수가 다른 줄과 다릅니다.");
});

test("a finished game downloads as text and as MBF", async ({ page }) => {
  await openGame(page, { layout: LAYOUT, moves: [{ row: 0, column: 0 }] });
  for (const [format, content] of [
    ["TXT", Buffer.from("*..\n..*\n")],
    ["MBF", MBF],
  ]) {
    const downloading = page.waitForEvent("download");
    await chooseFromMenu(page, `Download the board as ${format}`);
    const download = await downloading;
    expect(download.suggestedFilename()).toMatch(new RegExp(`\\.${format.toLowerCase()}$`));
    expect(await readFile(await download.path())).toEqual(content);
  }
});

test("a pasted position gets a page with its probabilities", async ({ page }) => {
  await page.goto("/");
  await paste(page, "3x2x1\n1HH\nHHH");
  await expect(page).toHaveURL(/\/position#/);
  await expect(page.locator(".odds")).toHaveText(["33", "0", "33", "33", "0"]);
  await page.getByRole("textbox", { name: "Mines" }).fill("2");
  await button(page, "Analyse").click();
  await page.reload();
  await expect(page.locator(".odds")).toHaveText(["33", "50", "33", "33", "50"]);

  await page.getByRole("textbox", { name: "Mines" }).fill("");
  await button(page, "Analyse").click();
  await expect(page.getByText("Give the number of mines")).toBeVisible();
  await page.getByRole("textbox", { name: "The board" }).fill("3x2x1\n3HH\nHHH");
  await button(page, "Analyse").click();
  await expect(page.getByText("No layout of mines fits these numbers.")).toBeVisible();
  await page.getByRole("link", { name: "See an example." }).click();
  await button(page, "Next step").click();
  await expect(page.locator("[data-note=safe]")).toHaveCount(1);
});

async function runSnippet(page) {
  const snippet = await page.locator("pre").textContent();
  const env = { ...process.env, no_proxy: "127.0.0.1" };
  return (await promisify(execFile)("sh", ["-c", snippet], { env })).stdout;
}

test("the script snippet, pasted into a shell, plays this game, and in mid-game cannot lose it", async ({
  page,
}) => {
  await page.goto("/");
  await chooseFromMenu(page, "Play this from a script");
  await expect(page).toHaveURL(/\/g\//);
  await uploaded(page);
  const stdout = await runSnippet(page);
  expect(stdout).toMatch(/^0 /);
  await expectBoard(page, stdout.trim().replaceAll(" ", "").split("\n"));

  await openGame(page);
  await chooseFromMenu(page, "Play this from a script");
  expect(await runSnippet(page)).toMatch(/^\? C C /);
});
