import { Worker } from "node:worker_threads";
import { Failure } from "../failure";
import { onInterrupt } from "../signals";
import type { Plan, Round, Unplayed } from "./orders";

/** Beside the bundled command. */
const THREAD = new URL("thread.js", import.meta.url);

/** Plays the plan on its threads, and hands over the rounds in order, until a signal at most. */
export async function playRounds(plan: Plan, take: (round: Round) => void): Promise<void> {
  // Each thread's output is piped to ours.
  for (const output of [process.stdout, process.stderr]) output.setMaxListeners(0);
  const threads = Array.from({ length: plan.jobs }, (_, index) => {
    const workerData: Plan = { ...plan, first: plan.first + index };
    return new Worker(THREAD, { workerData });
  });
  const errors: unknown[] = [];
  // The threads end their bots, which a terminal's Ctrl-C does not reach.
  const stop = () => threads.forEach((thread) => thread.postMessage("stop"));
  const fail = (error: unknown) => {
    errors.push(error);
    stop();
  };

  const early = new Map<number, Round | Unplayed>();
  let next = plan.first;
  function receive(rounds: (Round | Unplayed)[]): void {
    for (const round of rounds) early.set(round.game, round);
    try {
      for (; errors.length === 0 && early.has(next); early.delete(next++))
        take(played(early.get(next)!));
    } catch (error) {
      fail(error);
    }
  }

  const release = onInterrupt(stop);
  for (const thread of threads) thread.on("message", receive).on("error", fail);
  await Promise.all(threads.map((thread) => new Promise((resolve) => thread.on("exit", resolve))));
  release();
  if (errors.length > 0) throw errors[0];
}

function played(round: Round | Unplayed): Round {
  if ("failure" in round) throw new Failure(`Game ${round.game}: ${round.failure}`);
  return round;
}
