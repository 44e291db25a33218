// The fixtures are one browser's storage and its backup, as a release wrote them. They never change.
import { readFileSync } from "node:fs";
import { wrap } from "idb";
import { describe, expect, test } from "vitest";
import { Replica } from "../../core/client/game/replica";
import { groupsOf } from "../../core/player/dailies";
import { allOf } from "../../core/player/facts";
import { openMistakes, progressOf, runsIn } from "../../core/player/learning";
import { byRecord, recordsOf } from "../../core/player/records";
import { streakOn } from "../../core/player/streak";
import { readBackup } from "../../site/store/backup";
import { LinkStore } from "../../site/store/link";
import { fetchGame } from "../../site/sync/ledger/kept-games";
import { FakeBrowser } from "../support/browser";

const fixture = (path) => readFileSync(`test/fixtures/${path}`);
const { localStorage, version, stores } = JSON.parse(fixture("format-3-browser/browser.json"));
const FACTS = stores.ledger.records.flatMap(([, shelf]) => JSON.parse(shelf));
const [WON, LOST, ENTRY] = ["DP8SM6wWJTB6XVBJm", "GWXE0MP963l6iJm6F", "1WPDbNFoQVpArUbVZ"];
const [PLAYING, DELETED] = ["bjBZcKPOAyTMrLqel", "5Y8a3ItknsnfvoTZX"];

async function fromDatabase() {
  const browser = new FakeBrowser();
  for (const [name, text] of Object.entries(localStorage)) browser.localStorage.setItem(name, text);
  const request = browser.indexedDB.open("edgesweeper", version);
  request.onupgradeneeded = () => {
    for (const [name, { autoIncrement, records }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name, { autoIncrement });
      for (const [key, value] of records) store.put(value, key);
    }
  };
  (await wrap(request)).close();
  return browser.load();
}

async function fromBackup() {
  const tab = await new FakeBrowser().load();
  const answer = await readBackup(new Blob([fixture("format-3-browser/backup.jsonl.gz")]), tab, 0);
  expect(answer.value).toMatchObject({ added: 4, unreadable: 0 });
  return tab;
}

const shown = async ({ games }, id) =>
  new Replica(await games.load(id)).copy().show({ origin: "", now: 0 }).game;

describe.for([
  ["the database", fromDatabase],
  ["the backup", fromBackup],
])("%s", ([, load]) => {
  test("gives every fact, and the same records, streak, lessons and groups", async () => {
    const { facts } = (await load()).ledger;
    expect(facts).toEqual(new Map(FACTS.map((fact) => [fact.id, fact])));
    const beginner = byRecord(allOf(facts, "played")).get("beginner");
    expect(recordsOf(beginner)).toMatchObject({ played: 2, won: 1, bestMs: 1255 });
    expect(streakOn(facts, "2026-12-29")).toMatchObject({ days: 30, best: 30 });
    expect(progressOf(facts)).toEqual({
      hasWonTutorial: true,
      drills: new Map([["mines", 3]]),
      rating: 1400,
    });
    expect(runsIn(facts, "chording")).toEqual({ runs: 1, bestMs: 21_500 });
    expect(openMistakes(facts)).toHaveLength(7);
    expect(groupsOf(facts)).toMatchObject([{ name: "Family" }]);
  });

  test("opens every game, and the unsent one with its last flag", async () => {
    const tab = await load();
    const games = await Promise.all([WON, LOST, ENTRY, PLAYING].map((id) => shown(tab, id)));
    expect(games.map(({ status }) => status)).toEqual(["won", "lost", "won", "playing"]);
    expect(games.at(-1).board[0][4]).toBe("F");
    expect(await tab.games.errands()).toContainEqual([PLAYING, "upload"]);
  });
});

test("the database keeps its link, and what the server has yet to hear", async () => {
  const tab = await fromDatabase();
  const link = new LinkStore(tab.database);
  expect(await link.read()).toEqual(stores.link.records[0][1]);
  expect((await link.unsynced()).ids).toEqual(new Set([DELETED, PLAYING]));
  expect(await tab.games.errands()).toContainEqual([DELETED, { deleteWith: expect.any(String) }]);
});

test("a game that was packed for the server's ledger opens", async () => {
  const [packed] = Object.values(JSON.parse(fixture("format-3/ledger.json")).answers);
  const tab = await new FakeBrowser().load();
  await fetchGame(tab, { game: async () => packed }, WON);
  expect(await shown(tab, WON)).toMatchObject({ status: "won", elapsedMs: 1255 });
});
