import { expect, test, vi } from "vitest";
import { latestEntryIn, makerSlot, rivalSlot } from "../../core/player/contests";
import { allOf, factAbout } from "../../core/player/facts";
import { openMistakes, progressOf } from "../../core/player/learning";
import { byRecord, carriedTotals, recordsOf } from "../../core/player/records";
import { streakOn } from "../../core/player/streak";
import { deleteGame } from "../../site/sync/outbox";
import { BEGINNER } from "../player/facts";
import { FakeBrowser } from "../support/browser";
import { LINES, LOST, PLAYING, setItems, storeAsRelease2, WON } from "./format-2";

function beginnerRecords({ ledger: { facts } }) {
  const games = byRecord(allOf(facts, "played")).get("beginner") ?? [];
  const { played, won, bestMs } = recordsOf(games, carriedTotals(facts).get("beginner"));
  return { played, won, bestMs };
}

async function migrated(items, lines = LINES) {
  const browser = new FakeBrowser();
  const old = await storeAsRelease2(browser, lines);
  setItems(browser, items);
  return { browser, old, tab: await browser.load() };
}

test("games, records, keys and mistakes come over once, and the unsent game is to go up", async () => {
  const { browser, old, tab } = await migrated({});
  for (const each of [tab, await browser.load()]) {
    const { facts } = each.ledger;
    expect(allOf(facts, "played").map(({ id, status }) => [id, status])).toEqual([
      [WON, "won"],
      [LOST, "lost"],
      [PLAYING, "playing"],
    ]);
    expect(beginnerRecords(each)).toEqual({ played: 2, won: 1, bestMs: 1141 });
    expect(openMistakes(facts)).toEqual(LINES.find(({ item }) => item === "mistakes").value);
    for (const { game } of LINES.filter(({ game }) => game)) {
      expect(await each.games.load(game.id)).toEqual(game);
      expect(each.ledger.keyTo(game.id)).toBe(game.key);
    }
    expect(await each.games.errands()).toEqual([[PLAYING, "upload"]]);
  }
  expect(browser.localStorage.names()).toEqual(["edgesweeper.carried"]);
  expect([await old.games.count("games"), await old.history.count("summaries")]).toEqual([0, 0]);
});

test("every other item comes over, and a damaged part of one takes nothing else with it", async () => {
  const entry = { gameId: "second", key: "entrykey", number: 7, attempt: 2, first: 3 };
  const { tab } = await migrated(
    {
      keys: { party: "seat", [makerSlot("party")]: "maker", duel: "own", damaged: 5 },
      "duel-rivals": { duel: { key: "rival", sameScreen: true } },
      "unfinished-duel": "duel",
      "duel-strength": "hard",
      contests: [null, { kind: "party", id: "party", at: 9, isMaker: true, ...BEGINNER }],
      raceEntries: { race: entry },
      dailyStreak: { lastDay: "2026-12-28", days: 3, best: 30 },
      learning: { hasWonTutorial: true, drills: { safe: 2, mines: "x" }, rating: 1400 },
      recent: "damaged",
    },
    [],
  );
  const { ledger } = tab;
  const slots = ["party", makerSlot("party"), "duel", rivalSlot("duel"), "second", "damaged"];
  const keys = ["seat", "maker", "own", "rival", "entrykey", undefined];
  expect(slots.map((slot) => ledger.keyTo(slot))).toEqual(keys);
  expect(factAbout(ledger.facts, "played", "duel").status).toBe("playing");
  expect(factAbout(ledger.facts, "chose", "duelStrength").value).toBe("hard");
  expect(allOf(ledger.facts, "joined")).toMatchObject([{ contestId: "party", isMaker: true }]);
  expect(latestEntryIn(ledger.facts, "race")).toMatchObject(entry);
  expect(streakOn(ledger.facts, "2026-12-29")).toMatchObject({ days: 3, best: 30 });
  const drills = new Map([["safe", 2]]);
  expect(progressOf(ledger.facts)).toEqual({ hasWonTutorial: true, drills, rating: 1400 });
});

test.each([
  ["more than the list", { played: 8, won: 5, bestMs: 900 }, { played: 8, won: 5, bestMs: 900 }],
  ["less than the list", { played: 1, won: 0, bestMs: null }, { played: 2, won: 1, bestMs: 1141 }],
  [
    "a clock that was set back",
    { played: 2, won: 1, bestMs: 0 },
    { played: 2, won: 1, bestMs: 1141 },
  ],
])("old totals with %s", async (_name, beginner, expected) => {
  expect(beginnerRecords((await migrated({ records: { beginner } })).tab)).toEqual(expected);
});

test("a listed game takes its old record with it when it is deleted", async () => {
  const { tab } = await migrated({});
  await deleteGame(tab, WON);
  expect(beginnerRecords(tab)).toEqual({ played: 1, won: 0, bestMs: null });
});

test("what an old tab goes on to write is taken by the next page, and counted once", async () => {
  const { browser, old } = await migrated({});
  const { game } = LINES.find((line) => line.game?.id === PLAYING);
  const command = { ...game.commands.at(-1), paused: false, ref: 4 };
  await old.games.put("commands", command, [PLAYING, command.client, 4]);
  const { summary } = LINES.find((line) => line.summary?.id === WON);
  await old.history.put("summaries", [{ ...summary, id: "Later", elapsedMs: 1000 }], "L");
  setItems(browser, { records: { beginner: { played: 3, won: 2, bestMs: 1000 } } });

  const tab = await browser.load();
  expect((await tab.games.load(PLAYING)).commands).toEqual([...game.commands, command]);
  expect(beginnerRecords(tab)).toEqual({ played: 3, won: 2, bestMs: 1000 });
  expect(await old.games.count("commands")).toBe(0);
});

test("two tabs that migrate at once count nothing twice", async () => {
  const browser = new FakeBrowser();
  await storeAsRelease2(browser);
  setItems(browser, { records: { beginner: { played: 8, won: 5, bestMs: 900 } } });
  await Promise.all([browser.load(), browser.load()]);
  expect(beginnerRecords(await browser.load())).toEqual({ played: 8, won: 5, bestMs: 900 });
});

test("with no room for the new, the old stays, and comes over later", async () => {
  const browser = new FakeBrowser();
  await storeAsRelease2(browser);
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  await browser.load();
  put.mockRestore();
  const tab = await browser.load();
  expect(beginnerRecords(tab)).toEqual({ played: 2, won: 1, bestMs: 1141 });
  expect(await tab.games.ids()).toHaveLength(3);
});

test("a new browser is given no old database", async () => {
  const browser = new FakeBrowser();
  await browser.load();
  expect(await browser.indexedDB.databases()).toEqual([{ name: "edgesweeper", version: 3 }]);
});
