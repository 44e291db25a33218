import { randomBytes } from "node:crypto";
import { availableParallelism, constants } from "node:os";
import { Command } from "commander";
import type { Level } from "../../core/contract/levels";
import type { FirstOpenRule } from "../../core/contract/words";
import { checkSeed } from "../bot/seeds";
import { gamesOption, progressBar, seedOption, timeoutOption } from "../bot/series";
import { Misuse } from "../failure";
import { firstOpenOption, levelOption, wholeNumber } from "../options";
import { plain } from "../terminal/plain";
import { Differences } from "./differences";
import { BUILTIN, type Plan, type Round } from "./orders";
import { inWords, type Report } from "./report";
import { Standings } from "./standings";
import { playRounds } from "./threads";

/** Of each bot's forfeits, so many are told as they happen. The report counts them all. */
const FORFEITS_TOLD = 3;
const MOST_JOBS = 256;

interface Options {
  level: Level;
  games: number;
  seed?: string;
  firstOpen: FirstOpenRule;
  timeout: number;
  jobs?: number;
  replays?: string;
  json?: boolean;
}

function planOf(bots: string[], options: Options): Plan {
  if (bots.some((bot) => bot.trim() === ""))
    throw new Misuse(`A bot is ${BUILTIN} or a command line, and cannot be empty.`);
  const { level, games, firstOpen, seed = randomBytes(6).toString("hex") } = options;
  checkSeed(seed, games);
  const jobs = Math.min(options.jobs ?? availableParallelism(), games);
  return { bots, level, games, firstOpen, seed, jobs, timeoutMs: 1000 * options.timeout };
}

async function arena(bots: string[], options: Options): Promise<void> {
  const plan = planOf(bots, options);
  const [standings, differences] = [new Standings(bots), new Differences(plan, options.replays)];
  const bar = progressBar("{value}/{total} games");

  function take(round: Round): void {
    standings.add(round);
    round.outcomes.forEach(({ fault }, bot) => {
      if (!fault || standings.forfeitsOf(bot) > FORFEITS_TOLD) return;
      const warning = plain(`warning: ${bots[bot]} forfeits game ${round.game}: it ${fault}.`);
      // Over the bar, which is drawn again below it.
      console.error(process.stderr.isTTY ? `\r\x1b[K${warning}` : warning);
    });
    differences.add(round);
    bar.update(standings.games);
  }

  bar.start(plan.games, 0);
  try {
    const signal = await playRounds(plan, take);
    if (signal) process.exitCode = 128 + constants.signals[signal];
  } finally {
    bar.stop();
    // A run that ends part of the way still tells of the games that it finished.
    const [{ level, firstOpen, seed }, { games }] = [plan, standings];
    if (games > 0) {
      const results = { bots: standings.list(), differed: differences.boards };
      const report: Report = { games, level, firstOpen, seed, ...results };
      console.log(options.json ? JSON.stringify(report) : inWords(report));
    }
  }
}

export const arenaCommand = new Command("arena")
  .description("play bots on the same boards, with no server, and compare them")
  .argument("<bot...>", `${BUILTIN}, or a command line in quotes`)
  .addOption(levelOption().default("beginner"))
  .addOption(gamesOption().default(100))
  .addOption(seedOption())
  .addOption(firstOpenOption())
  .addOption(timeoutOption())
  .option(
    "--jobs <number>",
    "games at a time, each with its own copy of a bot (default: the cores)",
    wholeNumber(1, MOST_JOBS),
  )
  .option("--replays <folder>", "where to keep the boards on which the bots differed")
  .option("--json", "print the results as JSON")
  .addHelpText(
    "after",
    `
A bot reads a game as one line of JSON, as the API shows it, and writes one line:
a move such as {"action":"open","row":2,"column":3}, or an array of moves.
The package's starters folder has one in Python and one in JavaScript:

  edgesweeper arena ${BUILTIN} "python3 starters/bot.py" --games 1000`,
  )
  .action(arena);
