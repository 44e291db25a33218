// A thread's entry: plays its share of the boards with bots of its own, and posts the rounds.
import { setImmediate as breathe } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { buttonFor } from "../../core/domain/minesweeper/score/clicks";
import type { PlayRecord } from "../../core/formats/replays/replay";
import { seedOfGame } from "../bot/seeds";
import { Failure } from "../failure";
import { builtin } from "./builtin";
import type { Contestant, Performance } from "./contestant";
import { type Bot, BUILTIN, type Plan, type Round, type Unplayed, worthReplaying } from "./orders";

const POST_EVERY_MS = 100;
/** A replay goes at a pace that can be watched, not at the bot's own. */
const REPLAY_MOVE_MS = 250;

const share: Plan = workerData;
const port = parentPort!;

/** The referee brings the API's schemas, which take a while to load. */
async function contestantFor(bot: Bot): Promise<Contestant> {
  if (bot.command === BUILTIN) return builtin(share.settings);
  return new (await import("./referee")).Referee(bot, share);
}

const recordOf = ({ layout, moves }: Performance): PlayRecord => ({
  layout,
  clicks: moves.map(({ action = "open", row, column }, index) => ({
    action,
    button: buttonFor(action),
    row,
    column,
    atMs: index * REPLAY_MOVE_MS,
  })),
});

/** One bot at a time, so that none is timed while it shares a core with its rival. */
async function playRound(game: number): Promise<Round> {
  const played: Performance[] = [];
  for (const contestant of contestants)
    played.push(await contestant.play(seedOfGame(share.seed, game)));
  const outcomes = played.map(({ outcome }) => outcome);
  return {
    game,
    outcomes,
    ...(worthReplaying(share, outcomes) && { records: played.map(recordOf) }),
  };
}

function unplayed(game: number, error: unknown): Unplayed {
  if (!(error instanceof Failure)) throw error;
  return { game, failure: error.message };
}

/** What may end the run is not held back. */
const isUrgent = (round: Round | Unplayed) =>
  "failure" in round || round.outcomes.some(({ hasExited }) => hasExited);

const contestants = await Promise.all(share.bots.map(contestantFor));
const leave = () => Promise.all(contestants.map((contestant) => contestant.leave()));

// The one message that comes is the order to stop.
let leaving: Promise<unknown> | undefined;
port.once("message", () => (leaving = leave()));

try {
  const rounds: (Round | Unplayed)[] = [];
  let postedAt = performance.now();
  for (let game = share.first; game <= share.last; game += share.jobs) {
    const round = await playRound(game).catch((error: unknown) => unplayed(game, error));
    if (leaving) break;
    rounds.push(round);
    if (performance.now() - postedAt < POST_EVERY_MS && !isUrgent(round)) continue;
    port.postMessage(rounds.splice(0));
    await breathe();
    postedAt = performance.now();
  }
  port.postMessage(rounds);
} finally {
  await (leaving ?? leave());
  port.unref();
}
