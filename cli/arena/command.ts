import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { LIMITS } from "../../core/contract/limits";
import { gamesOption, MOST_GAMES, progressBar, seedOption, timeoutOption } from "../bot/series";
import {
  firstOpenOption,
  gradeOption,
  levelOption,
  noGuessOption,
  parseName,
  wholeNumber,
} from "../options";
import { ownCommand, shellWord } from "../terminal/shell";
import { Boards } from "./boards";
import { Mishaps } from "./mishaps";
import { BUILTIN } from "./orders";
import { planOf, type PlanOptions } from "./plan";
import { ReplayFolder } from "./replays";
import { inWords, reportOf } from "./report";
import { Standings } from "./standings";
import { playRounds } from "./threads";

const MOST_JOBS = 256;

interface Options extends PlanOptions {
  replays?: string;
  json?: boolean;
}

async function arena(commands: string[], options: Options): Promise<void> {
  const plan = planOf(commands, options);
  const mishaps = new Mishaps(plan.bots);
  const standings = new Standings(plan, options.json);
  const boards = new Boards(plan.seed, new ReplayFolder(plan.bots, options.replays));
  const bar = progressBar("{value}/{total} games");

  bar.start(plan.last - plan.first + 1, 0);
  try {
    await playRounds(plan, (round) => {
      mishaps.check(round);
      standings.add(round);
      boards.add(round);
      bar.update(standings.games);
    });
  } finally {
    bar.stop();
    // A run that ends part of the way still tells of the games that it finished.
    if (standings.games > 0) {
      const report = reportOf(plan, standings, boards);
      console.log(options.json ? JSON.stringify(report) : inWords(report, boards.all));
    }
  }
}

function help(): string {
  const starter = fileURLToPath(new URL("../starters/bot.mjs", import.meta.url));
  const near = relative(".", starter);
  const path = near.startsWith("..") ? starter : near;
  return `
A bot reads a game as one line of JSON, as the API shows it, and writes one line:
a move such as {"action":"open","row":2,"column":3}, or an array of moves.
This plays the solver against a bot to start from, which has bot.py beside it:

  ${ownCommand("arena", BUILTIN, `node ${shellWord(path)}`)}`;
}

const side = wholeNumber(1, LIMITS.side);

export const arenaCommand = new Command("arena")
  .description("play bots on the same boards, with no server, and compare them")
  .argument("<bot...>", `${BUILTIN}, or a command line in quotes`)
  .option("--names <names>", "the bots' names, in order, with commas between", (text) =>
    text.split(",").map(parseName),
  )
  .addOption(levelOption("the board's size, beginner by default"))
  .option("--height <rows>", "with --width and --mines, in place of a level", side)
  .option("--width <columns>", "see --height", side)
  .option("--mines <number>", "see --height", wholeNumber(1, LIMITS.side ** 2 - 1))
  .addOption(noGuessOption())
  .addOption(gradeOption())
  .addOption(firstOpenOption())
  .addOption(gamesOption().default(100))
  .addOption(seedOption())
  .option(
    "--only <game>",
    "play that game of the seed alone, and keep its replays",
    wholeNumber(1, MOST_GAMES),
  )
  .addOption(timeoutOption())
  .option(
    "--jobs <number>",
    "games at a time, each with its own copy of a bot (default: the cores)",
    wholeNumber(1, MOST_JOBS),
  )
  .option("--replays <folder>", "keep all the bots' differences here, or a lone bot's losses")
  .option("--json", "print the results as JSON")
  .addHelpText("after", help)
  .action(arena);
