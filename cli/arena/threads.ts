import { Worker } from "node:worker_threads";
import type { Plan, Round, Share } from "./orders";

/** Beside the bundled command. */
const THREAD = new URL("thread.js", import.meta.url);
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Plays the plan on its threads, and hands over the rounds in the order of their games. A signal
 * ends it early, and is then what it gives.
 */
export async function playRounds(
  plan: Plan,
  take: (round: Round) => void,
): Promise<NodeJS.Signals | undefined> {
  const threads = Array.from({ length: plan.jobs }, (_, index) => {
    const workerData: Share = { ...plan, first: index + 1 };
    return new Worker(THREAD, { workerData });
  });
  let signal: NodeJS.Signals | undefined;
  const errors: unknown[] = [];
  // The threads end their bots, which a terminal's Ctrl-C does not reach.
  const stop = () => threads.forEach((thread) => thread.postMessage("stop"));
  const interrupt = (received: NodeJS.Signals) => {
    signal = received;
    stop();
  };
  const fail = (error: unknown) => {
    errors.push(error);
    stop();
  };

  const early = new Map<number, Round>();
  let next = 1;
  function receive(rounds: Round[]): void {
    for (const round of rounds) early.set(round.game, round);
    try {
      for (; errors.length === 0 && early.has(next); early.delete(next++)) take(early.get(next)!);
    } catch (error) {
      fail(error);
    }
  }

  for (const name of SIGNALS) process.on(name, interrupt);
  for (const thread of threads) thread.on("message", receive).on("error", fail);
  await Promise.all(threads.map((thread) => new Promise((resolve) => thread.on("exit", resolve))));
  for (const name of SIGNALS) process.off(name, interrupt);
  if (errors.length > 0) throw errors[0];
  return signal;
}
