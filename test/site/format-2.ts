// Storage as release 2 wrote it.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { wrap } from "idb";

export const BACKUP = readFileSync("test/fixtures/format-2-browser/backup.jsonl.gz");
export const LINES = `${gunzipSync(BACKUP)}`
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
export const [WON, LOST, PLAYING] = LINES.flatMap(({ summary }) => summary?.id ?? []);

export function setItems(browser, items) {
  for (const [name, value] of Object.entries(items))
    browser.localStorage.setItem(`edgesweeper.${name}`, JSON.stringify({ format: 1, value }));
}

function openOld(browser, name, stores) {
  const request = browser.indexedDB.open(name, 2);
  request.onupgradeneeded = () => stores.map((store) => request.result.createObjectStore(store));
  return wrap(request);
}

/** Answers with the connections of a tab that stays open. */
export async function storeAsRelease2(browser, lines = LINES) {
  const games = await openOld(browser, "edgesweeper.games", ["games", "commands", "unsent"]);
  const history = await openOld(browser, "edgesweeper.history", ["summaries"]);
  for (const { item, value, summary, game } of lines) {
    if (item) setItems(browser, { [item]: value });
    if (game) await games.put("games", game, game.id);
    if (!summary) continue;
    const list = (await history.get("summaries", summary.id[0])) ?? [];
    await history.put("summaries", [...list, summary], summary.id[0]);
  }
  return { games, history };
}
