// A long game that was played offline goes up: the site's own code, in Node, against the real server.
import { DEFAULT_SETTINGS } from "../../core/contract/settings";
import { draftGame } from "../../site/sync/open-game";
import { FakeBrowser } from "../support/browser";
import { startServer } from "../support/server";
import { median } from "./server/rig";

const SIDE = 100;
const RUNS = 5;
const layout = Array.from({ length: SIDE }, (_, row) => (row % 2 ? "*" : ".").repeat(SIDE));
const size = { height: SIDE, width: SIDE, mines: (SIDE * SIDE) / 2 };
const recipe = { settings: { ...DEFAULT_SETTINGS, ...size, firstOpen: "unprotected" }, layout };

async function upload(url, clicks) {
  const game = draftGame(await new FakeBrowser(url).load(), recipe);
  game.give({ type: "click", action: "open", row: 0, column: 0 });
  for (let click = 1; click < clicks; click++) {
    const action = Math.floor(click / SIDE) % 2 ? "unmark" : "flag";
    game.give({ type: "click", action, row: 1, column: click % SIDE });
  }
  game.begin();
  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  const reported = await game.report();
  if (!reported.ok || game.isBehind()) throw new Error("The game did not go up.");
  const { user, system } = process.cpuUsage(cpuBefore);
  return { pageMs: (user + system) / 1000, allMs: performance.now() - started };
}

const server = await startServer();
try {
  const rows = {};
  for (const clicks of [4000, 20_000]) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await upload(server.url, clicks));
    const pageMs = median(runs.map((each) => each.pageMs));
    rows[`${clicks} clicks`] = {
      "page's CPU, ms": Math.round(pageMs),
      "for each 1,000": Math.round((1000 * pageMs) / clicks),
      "with the server, ms": Math.round(median(runs.map((each) => each.allMs))),
    };
  }
  console.table(rows);
} finally {
  await server.stop();
}
process.exit();
