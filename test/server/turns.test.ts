import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Capacity } from "../../cli/serve/front/capacity";
import { Turns } from "../../cli/serve/front/turns";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const stayBusy = () => new Promise(() => {});

/** When each piece of work began, in milliseconds. Each is [network, isInRoom, how long it takes]. */
async function startsOf(...works) {
  const [turns, zero, starts] = [new Turns(stayBusy), performance.now(), []];
  for (const [index, [network, isInRoom, milliseconds]] of works.entries()) {
    void turns.take(network, isInRoom, () => {
      starts[index] = performance.now() - zero;
      return new Promise((done) => setTimeout(done, milliseconds));
    });
  }
  await vi.runAllTimersAsync();
  return starts;
}

test("networks take turns, each in its own order", async () => {
  const [one, other] = [
    ["one", true, 10],
    ["other", true, 10],
  ];
  expect(await startsOf(one, one, one, other, other)).toEqual([0, 20, 40, 10, 30]);
});

test("after heavy work its queue rests, and others go before its network's second queue", async () => {
  const [making, playing] = [
    ["one", false, 800],
    ["one", true, 10],
  ];
  expect(await startsOf(making, making, playing, ["other", true, 10])).toEqual([0, 1200, 810, 800]);
});

test("work that only waits, or that fails, does not keep the turn", async () => {
  const turns = new Turns(async () => {});
  let resolve;
  const waiting = turns.take("one", true, () => new Promise((given) => (resolve = given)));
  void turns.take("other", true, async () => resolve("news"));
  await vi.runAllTimersAsync();
  expect(await waiting).toBe("news");
  await expect(turns.take("one", true, () => Promise.reject(new Error("no")))).rejects.toThrow(
    "no",
  );
  expect(await turns.take("one", true, async () => "yes")).toBe("yes");
});

test("as files run out, strangers are refused first, and then rooms that are asleep", () => {
  let share = 0;
  const capacity = new Capacity(() => share);
  capacity.noteUse("asleep");
  vi.advanceTimersByTime(60_000);
  capacity.noteUse("awake");
  const admittedAt = (inUse) => {
    share = inUse;
    return ["stranger", "asleep", "awake"].filter((room) => capacity.admits(room));
  };
  expect([0.5, 0.8, 0.95].map(admittedAt)).toEqual([
    ["stranger", "asleep", "awake"],
    ["asleep", "awake"],
    ["awake"],
  ]);
});
