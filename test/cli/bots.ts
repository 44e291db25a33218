// Programs for the arena and for `bot --run`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./fixtures";

const node = (path) => `"${process.execPath}" "${path}"`;
export const STARTER = node("starters/bot.mjs");

/** A bot whose every turn is this code, with the game in `game`. */
export function botThat(code) {
  const path = join(temporaryFolder(), "bot.cjs");
  const lines = 'require("readline").createInterface({ input: process.stdin })';
  writeFileSync(
    path,
    `const fs = require("fs"); ${lines}.on("line", (line) => { const game = JSON.parse(line); ${code} });`,
  );
  return node(path);
}
export const OPENS_FIRST_COVERED = `
  const at = game.board.join("").indexOf("C");
  console.log(JSON.stringify({ row: Math.floor(at / game.width), column: at % game.width }));`;

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !/^\d+ \(.*\) Z/.test(
      process.platform === "linux" ? readFileSync(`/proc/${pid}/stat`, "utf8") : "",
    );
  } catch {
    return false;
  }
}
