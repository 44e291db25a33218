import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Courier } from "../../site/client/game/courier";
import { Outbox } from "../../site/client/game/outbox";
import { UNAVAILABLE } from "../../site/client/http";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const moveNumber = (column) => ({ action: "flag", row: 0, column });

/** A courier, a server that keeps the contract on refs, and a network that the test steps. */
function network() {
  const applied = [];
  let [lastRef, played, waiting] = [0, 0, []];
  let socket = null;
  const posts = [];
  function serve({ ref, moves }) {
    if (ref > lastRef) applied.push(...moves.map(({ column }) => column));
    lastRef = Math.max(lastRef, ref);
  }
  const courier = new Courier({
    post: (parcel) =>
      new Promise((answer) => posts.push({ parcel: structuredClone(parcel), answer })),
    onWaiting: (moves) => (waiting = moves),
    onProblem: () => {},
  });
  function finishPost(arrives, answered) {
    const post = posts.shift();
    if (post && arrives) serve(post.parcel);
    post?.answer(answered ? { ok: true } : { ok: false, problem: UNAVAILABLE, retryMs: 1000 });
  }
  const steps = {
    play: () => courier.carry(moveNumber(played++)),
    connect() {
      const opened = (socket = { up: [], down: [] });
      courier.use({
        send: (message) => opened.up.push(structuredClone(message)),
        expectAnswer() {},
      });
    },
    disconnect: () => courier.use((socket = null)),
    messageArrives() {
      const message = socket?.up.shift();
      if (!message) return;
      serve(message);
      socket.down.push(message.ref);
    },
    answerArrives: () => socket?.down.length && courier.delivered(socket.down.shift()),
    postSucceeds: () => finishPost(true, true),
    postIsLost: () => finishPost(false, false),
    postAnswerIsLost: () => finishPost(true, false),
    wait: () => vi.advanceTimersByTime(1000),
  };
  return { steps, outcome: () => ({ applied, played, waiting }) };
}

test("whatever the network loses, every move counts once and in order", async () => {
  const names = Object.keys(network().steps);
  const mishaps = fc.array(fc.constantFrom("play", ...names), { maxLength: 60, size: "max" });
  const recovery = ["wait", "postSucceeds", "messageArrives", "answerArrives"];
  await fc.assert(
    fc.asyncProperty(mishaps, async (taken) => {
      const { steps, outcome } = network();
      for (const name of [...taken, ...taken.flatMap(() => recovery)]) await steps[name]();
      const { applied, played, waiting } = outcome();
      expect(applied).toEqual([...Array(played).keys()]);
      expect(waiting).toEqual([]);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test("moves that gathered offline are split into batches that the server takes", () => {
  const outbox = new Outbox();
  for (let count = 0; count < 2001; count++) outbox.add(moveNumber(count));
  expect([0, 1, 2].map((ref) => outbox.next(ref).moves.length)).toEqual([1000, 1000, 1]);
});
