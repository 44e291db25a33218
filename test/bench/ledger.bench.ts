// What a player's ledger costs the server: the site's own code, in Node, against the real room.
import { join } from "node:path";
import { inspect } from "../../cli/serve/data/snapshot";
import { roomFileOf } from "../../cli/serve/data/workerd-files";
import { DEFAULT_SETTINGS } from "../../core/contract/settings";
import { LEVELS } from "../../core/contract/levels";
import { layoutOf } from "../../core/engine/game/state";
import { mistakeOf } from "../../core/player/learning";
import { seededRandom } from "../../core/random/sources";
import { drawId } from "../../core/random/tokens";
import { layAtRandom } from "../../site/play/session/laying";
import { draftGame } from "../../site/sync/open-game";
import { playedIn } from "../../site/sync/played";
import { FakeBrowser } from "../support/browser";
import { pageOf, synced } from "../support/devices";
import { startServer } from "../support/server";

const GAMES = 100;
const GAMES_A_VISIT = 10;
const GAMES_A_YEAR = 365 * GAMES_A_VISIT;
const settings = { ...DEFAULT_SETTINGS, ...LEVELS.expert };
const random = seededRandom("ledger");
const server = await startServer();

/** Every mine is flagged, at a pace that differs from game to game, so that records fall now and then. */
async function play({ tab, ledger }, outcome) {
  const game = draftGame(tab, { settings });
  const pace = 300 + random(200);
  const give = (command) => game.give(command, game.lastCommandAt() + pace);
  const start = { row: 8, column: 8 };
  game.give({ type: "click", action: "open", ...start, layout: layAtRandom(settings, start) });
  for (const [row, line] of layoutOf(game.replica.copy().state).entries())
    for (const [column, ground] of [...line].entries()) {
      if (game.view().board[row][column] !== "C" || (outcome === "left" && row > 7)) continue;
      const isMarked = ground === "*" && (outcome !== "lost" || row < 8);
      give({ type: "click", action: isMarked ? "flag" : "open", button: "left", row, column });
    }
  give({ type: "pause", paused: true });
  await tab.ready;
  game.begin();
  await game.save();
  if (outcome === "left") return;
  const spent = { safe: [41_000, 120], mines: [30_000, 70], "1-1": [9000, 9], "1-2": [12_000, 8] };
  const played = { ...playedIn(game), noFlags: false, pathPx: 9000, spent };
  const puzzle = { lesson: "safe", task: "open", mines: 99, board: game.view().board };
  await ledger.add([played, ...(outcome === "lost" ? [mistakeOf(puzzle, played.at)] : [])]);
}

function stored({ link }) {
  const file = roomFileOf(
    { folder: join(server.dataDir, "edgesweeper-LedgerRoom") },
    link.value.id,
  );
  return inspect(file, (sql) => ({
    kB: (sql.all("PRAGMA file.page_count")[0].page_count * 4096) / 1000,
    rows: new Map(
      [
        "SELECT 's' || number AS id, head AS stamp FROM file.shelves",
        "SELECT id, version AS stamp FROM file.games",
        "SELECT 'j' || id AS id, at AS stamp FROM file.journal",
      ]
        .flatMap((query) => sql.all(query))
        .map(({ id, stamp }) => [id, stamp]),
    ),
  }));
}

/** Rows that were written or deleted, and requests. */
async function costOfSync(page) {
  const before = stored(page).rows;
  page.browser.requests = [];
  const after = stored(await synced(page)).rows;
  const ids = new Set([...before.keys(), ...after.keys()]);
  const rows = [...ids].filter((id) => before.get(id) !== after.get(id)).length;
  return { rows, requests: page.browser.requests.length };
}

async function fillTo(page, count) {
  const [model] = [...page.ledger.facts.values()].filter(({ spent }) => spent);
  const copies = Array.from({ length: count - page.ledger.facts.size }, () => ({
    ...model,
    id: drawId(random),
    status: "lost",
  }));
  await page.ledger.add(copies);
  return synced(page);
}

try {
  const page = await pageOf(new FakeBrowser(server.url));
  await play(page, "won");
  await synced(page);
  const firstKB = stored(page).kB;
  const sum = { rows: 0, requests: 0 };
  for (let game = 1; game <= GAMES; game++) {
    await play(page, game % GAMES_A_VISIT === 0 ? "left" : game % 3 === 0 ? "won" : "lost");
    const { rows, requests } = await costOfSync(page);
    sum.rows += rows;
    sum.requests += requests;
  }
  const visit = await costOfSync(page);
  await fillTo(page, GAMES_A_YEAR);
  console.table({
    "an Expert game, synced by itself": { rows: sum.rows / GAMES, requests: sum.requests / GAMES },
    "a visit with nothing new": visit,
    "after the first game": { kB: firstKB },
    [`after ${GAMES_A_YEAR} games`]: { kB: stored(page).kB },
  });
} finally {
  await server.stop();
}
process.exit();
