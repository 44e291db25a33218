import { expect, test } from "vitest";
import { allOf } from "../../core/player/facts";
import { progressOf, tutorialWon } from "../../core/player/learning";
import { streakOn } from "../../core/player/streak";
import { readBackup, writeBackup } from "../../site/store/backup";
import { deleteGame } from "../../site/sync/outbox";
import { daily } from "../player/facts";
import { FakeBrowser } from "../support/browser";
import { BACKUP, LINES, PLAYING, WON } from "./format-2";

const textOf = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");
const restore = (tab, content) => readBackup(new Blob([content]), tab, 0);
const CLEAN = textOf(LINES);

async function restored(content) {
  const tab = await new FakeBrowser().load();
  return { tab, answer: await restore(tab, content) };
}

test("in a used browser, a backup adds its streak and lessons to what is there", async () => {
  const tab = await new FakeBrowser().load();
  await tab.ledger.add([daily("2026-12-29"), tutorialWon(5)]);
  const drills = { mines: 3, safe: 3, "1-1": 3 };
  const backup = textOf([
    LINES[0],
    { item: "dailyStreak", value: { lastDay: "2026-12-28", days: 30, best: 30 } },
    { item: "learning", value: { hasWonTutorial: true, drills, rating: 1400 } },
    { end: true },
  ]);
  for (let times = 0; times < 2; times++) {
    expect((await restore(tab, backup)).ok).toBe(true);
    expect(streakOn(tab.ledger.facts, "2026-12-29")).toMatchObject({ days: 31, best: 31 });
    const progress = progressOf(tab.ledger.facts);
    expect([Object.fromEntries(progress.drills), progress.rating]).toEqual([drills, 1400]);
  }
});

test("a backup of today's gives another browser the same player, and its unsent game goes up", async () => {
  const { tab: source } = await restored(BACKUP);
  const { tab, answer } = await restored(await writeBackup(source));
  expect(answer.value).toMatchObject({ added: 3, unreadable: 0 });
  expect(tab.ledger.facts).toEqual(source.ledger.facts);
  expect(await tab.games.load(WON)).toEqual(await source.games.load(WON));
  expect(await tab.games.errands()).toEqual([[PLAYING, "upload"]]);
});

test("a deleted game stays deleted, whichever side deleted it", async () => {
  const { tab: tidy } = await restored(BACKUP);
  const { tab: other } = await restored(BACKUP);
  await deleteGame(tidy, WON);
  expect((await restore(tidy, BACKUP)).value.added).toBe(0);
  await restore(other, await writeBackup(tidy));
  for (const { ledger, games } of [tidy, other])
    expect([ledger.keyTo(WON), await games.load(WON)]).toEqual([undefined, undefined]);
});

test.each([
  ["no last newline", CLEAN.trimEnd()],
  ["a doubled last newline", `${CLEAN}\n`],
  ["Windows' line ends and a byte-order mark", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["blank lines", `\n${CLEAN.replaceAll("\n", "\n \n")}`],
])("a file with %s gives what a clean one does", async (_name, content) => {
  const [{ tab }, clean] = [await restored(content), await restored(BACKUP)];
  expect(allOf(tab.ledger.facts, "played")).toHaveLength(3);
  expect(tab.ledger.facts).toEqual(clean.tab.ledger.facts);
});

const withSummary = (change) =>
  textOf(LINES.map((line) => (line.summary ? { summary: { ...line.summary, ...change } } : line)));

test("a status that is not known is listed as played", async () => {
  const { tab } = await restored(withSummary({ status: "resigned" }));
  expect(allOf(tab.ledger.facts, "played").map(({ status }) => status)).toEqual([
    "over",
    "over",
    "over",
  ]);
});

const FAULTS = [{ id: "../x" }, { kind: "poker" }, { at: 1e99 }, { name: {} }, { clicks: [1] }];
test.each([
  ["foreign", ""],
  ["foreign", "a,b\n1,2\n"],
  ["newer", textOf([{ ...LINES[0], format: 4 }, { end: true }])],
  ["damaged", textOf(LINES.slice(0, -1))],
  ["damaged", `${CLEAN}{"fact":`],
  ["damaged", BACKUP.subarray(0, 1500)],
  ["damaged", textOf([LINES[0], { fact: { type: "played", id: "a" } }, { end: true }])],
  ...FAULTS.map((fault) => ["damaged", withSummary(fault)]),
])("a %s file changes nothing (%#)", async (refusal, content) => {
  const { tab, answer } = await restored(content);
  expect([answer.refusal, tab.ledger.facts.size, await tab.games.ids()]).toEqual([refusal, 0, []]);
});

test.each([
  ['"type":"click"', '"type":"Click"'],
  ['"action":"open"', '"action":"open "'],
])("a replay with %s spelt %s is said to be unreadable, and is not kept", async (right, wrong) => {
  const line = JSON.stringify(LINES.find(({ game }) => game?.id === PLAYING));
  const { tab, answer } = await restored(CLEAN.replace(line, line.replace(right, wrong)));
  expect(answer.value).toMatchObject({ added: 3, unreadable: 1 });
  expect(await tab.games.load(PLAYING)).toBeUndefined();
});
