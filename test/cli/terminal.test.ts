import { readdirSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { edgesweeper, lacks } from "../support/command";
import { temporaryFolder } from "./fixtures";
import { LAYOUT, TRANSCRIPT } from "./transcript";

async function typeTheRun(env) {
  const run = edgesweeper(["play", "--layout", LAYOUT], {
    terminal: true,
    env: { LC_ALL: "ko_KR.UTF-8", ...env },
  });
  await run.answer("높이를 입력하세요.\r\n", "10");
  await run.answer("너비를 입력하세요.\r\n", "10");
  await run.answer("지뢰는 몇 개인가요?\r\n", "10");
  await run.answer("open: ", "1, 1");
  await run.answer("open: ", "4, 1");
  const { code, stdout } = await run.ended;
  expect(code).toBe(0);
  // A terminal turns each line end into CR LF.
  return stdout.replaceAll("\r\n", "\n");
}

describe.skipIf(lacks("python3"))("on a pseudo-terminal", () => {
  test("the console run appears to the character, in the locale's language", async () => {
    expect(await typeTheRun({ NO_COLOR: "1" })).toBe(TRANSCRIPT);
  });

  test("colour changes no character", async () => {
    const shown = await typeTheRun({});
    expect(shown).toContain("\u001B[94m1\u001B[39m");
    expect(stripVTControlCharacters(shown)).toBe(TRANSCRIPT);
  });

  test.each([
    ["Ctrl-D", "\u0004", 0],
    ["Ctrl-C", "\u0003", 130],
  ])("%s ends the game and leaves no files", async (_, key, code) => {
    const TMPDIR = temporaryFolder();
    const run = edgesweeper(["play", "--level", "expert"], { terminal: true, env: { TMPDIR } });
    await run.answer("open: ", "1 1");
    await run.sees("open: ");
    expect(readdirSync(TMPDIR)).toHaveLength(1);
    run.type(key);
    expect((await run.ended).code).toBe(code);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test("the bot shows a progress bar", async () => {
    const { stdout } = await edgesweeper(["bot", "--games", "2"], { terminal: true }).ended;
    expect(stdout).toMatch(/░+ 0\/2 games/);
    expect(stdout).toMatch(/Won \d of 2 games/);
  });
});
