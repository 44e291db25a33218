// A player of the site, in Node: its own sessions and sync, with no screen.
import { setTimeout as sleep } from "node:timers/promises";
import { livePathOf } from "../../../core/client/client";
import { layoutOf } from "../../../core/engine/game/state";
import { drawKey } from "../../../core/random/tokens";
import { GameSession } from "../../../site/play/session/session";
import { secureRandom } from "../../../site/random";
import { joinRound, takeDeal } from "../../../site/sync/dealt-game";
import { Follower } from "../../../site/sync/follower";
import { Progress } from "../../../site/sync/progress";
import { FakeBrowser } from "../../support/browser";

export async function until(hold) {
  for (const deadline = Date.now() + 180_000; !hold(); await sleep(10))
    if (Date.now() > deadline) throw new Error("It never got there.");
}

/** Every mine to flag and every safe cell to open, in reading order. */
const clicksFor = (session) =>
  layoutOf(session.state()).flatMap((text, row) =>
    [...text].map((glyph, column) => ({ action: glyph === "*" ? "flag" : "open", row, column })),
  );

/** Plays at a steady pace, and answers with the number of moves. */
export async function sweep(session, msAMove, { most = Infinity, onMove = () => {} } = {}) {
  const began = performance.now();
  let moves = 0;
  for (const click of clicksFor(session)) {
    const { board, status } = session.game.value;
    if (status !== "playing" || moves === most) break;
    if (board[click.row][click.column] !== "C") continue;
    await sleep(began + ++moves * msAMove - performance.now());
    session.click({ type: "click", ...click });
    onMove();
  }
  return moves;
}

export async function enterRace(url, race) {
  const tab = await new FakeBrowser(url).load();
  // As the race's page does, which leaves a connection open.
  await tab.network.api.readRace(race);
  const { value } = await tab.network.api.dealEntry(race, { name: "Guest" }, drawKey(secureRandom));
  return new GameSession(await takeDeal(tab, value, value.key));
}

export async function joinParty(url, { id }) {
  const tab = await new FakeBrowser(url).load();
  const { key } = (await tab.network.api.joinParty({ id }, "Guest")).value;
  const follower = new Follower(tab, livePathOf("parties", id), {
    onOpen: () => follower.send({ type: "join", key }),
    onMessage: ({ party }) => (guest.party = party),
    poll: () => tab.network.api.readParty({ id, key }),
  });
  const guest = {
    party: undefined,
    leave: () => follower.close(),
    async sitDown() {
      await until(() => ["countdown", "playing"].includes(guest.party?.status));
      const game = (await joinRound(tab, guest.party, key)).value;
      const progress = new Progress(game, (claim) => follower.send(claim));
      const session = new GameSession(game);
      return { session, getUp: () => [progress.close(), session.close()] };
    },
  };
  return guest;
}
