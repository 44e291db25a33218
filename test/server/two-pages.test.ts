import fc from "fast-check";
import { expect, test } from "vitest";
import { reportOf } from "../../core/client/game/report";
import { MOVE_ACTIONS } from "../../core/contract/words";
import { clientOf, friendOf, makerOf } from "../support/page";
import { server } from "../support/shared-server";
import { clientOf as rawClientOf } from "./http";

const client = clientOf(server.url, fetch);
const { connect } = rawClientOf(server);

/** Each page has mines of its own ready, in case it makes the first open. */
const LAYOUTS = [
  ["*..*.", ".....", "..*..", "*...*"],
  [".*...", "...*.", "*....", ".*..*"],
];

/** A page whose requests, answers and messages each wait until the test lets them through. */
function behindBadNetwork(page, layout) {
  const [requests, arrivals] = [[], []];
  let socket = null;
  const take = (list, pick, keep) =>
    keep ? list[pick % list.length] : list.splice(pick % list.length, 1)[0];
  async function arrive(pick, again) {
    const report = take(requests, pick, again);
    if (report) arrivals.push((await client.reportToGame(page, report)).value);
  }
  return {
    click(pick) {
      const move = {
        action: MOVE_ACTIONS[Math.max(0, (pick % 7) - 2)],
        row: (pick >> 3) % 4,
        column: (pick >> 5) % 5,
      };
      page.click(move, page.replica.copy().state.game.wouldStartWith(move) ? { layout } : {});
    },
    pause: (pick) => page.give({ type: "pause", paused: pick % 2 === 0 }),
    /** Like a socket's later message, it may leave out commands that went before it. */
    send: (pick) =>
      requests.push(
        reportOf(page.replica, page.now(), page.replica.queue.waiting().slice(pick % 2)),
      ),
    requestArrives: (pick) => arrive(pick, false),
    requestArrivesTwice: (pick) => arrive(pick, true),
    requestIsLost: (pick) => take(requests, pick),
    answerArrives: (pick) =>
      arrivals.length > 0 && page.replica.confirm(take(arrivals, pick, pick % 2), page.now()),
    answerIsLost: (pick) => take(arrivals, pick),
    async connect() {
      socket?.close();
      socket = await connect(`/games/${page.id}`, `?player=${page.replica.playerId}`);
      socket.send({ type: "join", key: page.key });
      await this.messagesArrive(0);
    },
    async messagesArrive(pick) {
      const messages = (await socket?.drain()) ?? [];
      const isCut = pick % 5 === 4;
      for (const message of isCut ? messages.slice(0, 1) : messages)
        page.replica.receive(message, page.now());
      if (isCut) socket = socket?.close();
    },
    isConnected: () => Boolean(socket),
  };
}

const MISHAPS = [
  "click",
  "click",
  "click",
  "pause",
  "send",
  "send",
  "requestArrives",
  "requestArrives",
  "requestArrivesTwice",
  "requestIsLost",
  "answerArrives",
  "answerIsLost",
  "connect",
  "messagesArrive",
];
const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...MISHAPS), fc.nat(999)), {
  maxLength: 50,
  size: "max",
});
const essentials = ({ board, status, version, livesLeft, minesLeft, paused }) => ({
  board,
  status,
  version,
  livesLeft,
  minesLeft,
  paused,
});

test("two pages and a room end on one board, whatever is delayed, repeated or cut off", async () => {
  const statuses = new Set();
  const property = fc.asyncProperty(steps, fc.constantFrom(1, 3), async (taken, lives) => {
    const maker = makerOf(client, LAYOUTS[0], { lives });
    await maker.report();
    const pages = [maker, await friendOf(client, maker)];
    const networks = pages.map((page, place) => behindBadNetwork(page, LAYOUTS[place]));
    for (const [who, mishap, pick] of taken) await networks[who][mishap](pick);

    // A page with a socket learns the end from its messages alone, and one without from a poll.
    for (const page of pages) await page.send();
    for (const [place, page] of pages.entries())
      await (networks[place].isConnected() ? networks[place].messagesArrive(0) : page.report());
    const stored = essentials((await client.readGame(maker)).value);
    statuses.add(stored.status);
    for (const page of pages)
      expect([essentials(page.game()), page.replica.queue.waiting()]).toEqual([stored, []]);
  });
  await fc.assert(property, { seed: 12, numRuns: 60 });
  expect([...statuses]).toEqual(expect.arrayContaining(["playing", "lost"]));
});
