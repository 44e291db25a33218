import { randomUUID } from "node:crypto";
import { Command } from "commander";
import { type Level, LEVELS } from "../../core/contract/levels";
import { DEFAULT_SETTINGS } from "../../core/contract/settings";
import type { FirstOpenRule } from "../../core/contract/words";
import { Api } from "../api/client";
import { joinLink, type Link } from "../api/link";
import { RemoteGame } from "../api/remote-game";
import { builtin } from "../arena/builtin";
import { CORNER } from "../arena/contestant";
import { BUILTIN } from "../arena/orders";
import { Failure, Misuse } from "../failure";
import {
  firstOpenOption,
  givenOf,
  levelOption,
  parseName,
  refuseWithLink,
  seconds,
  serverOption,
} from "../options";
import { converse } from "../terminal/dialogue";
import { allowanceWarning } from "./allowance";
import { type LiveOptions, playLive, WATCHABLE_PACE } from "./live";
import { Solver } from "./minds";
import { Player } from "./player";
import { checkSeed, seedOfGame } from "./seeds";
import { gamesOption, progressBar, seedOption, timeoutOption } from "./series";
import { type GameResult, inWords, type Report, resultOf, summarize } from "./summary";

const SLOWEST_PACE = 60;

interface Options extends LiveOptions {
  level: Level;
  games: number;
  seed?: string;
  firstOpen: FirstOpenRule;
  json?: boolean;
  server?: string;
}

/** Plays one new game. */
type Play = (seed: string | undefined) => Promise<GameResult>;

async function bot(link: Link | undefined, options: Options, command: Command): Promise<void> {
  const server = options.server ?? link?.server;
  const api = server === undefined ? undefined : new Api(server);
  // A run that fails part of the way still tells of the games that it finished.
  const report: Report = (results, page) => {
    if (results.length === 0) return;
    const summary = summarize(results, api?.requests ?? 0);
    console.log(options.json ? JSON.stringify(summary) : inWords(summary, page));
  };

  if (link && api) {
    refuseWithLink(command, ["level", "games", "seed", "firstOpen"]);
    if (options.run?.trim() === "") throw new Misuse("--run cannot be empty.");
    const run = options.run === BUILTIN ? undefined : options.run;
    return playLive(api, link, { ...options, run }, report);
  }
  const misplaced = givenOf(command, ["run", "name", "pace", "timeout"]);
  if (misplaced)
    throw new Misuse(
      `${misplaced.long} needs a link. \`edgesweeper arena\` plays a bot with none.`,
    );
  if (options.seed !== undefined) checkSeed(options.seed, options.games);
  if (api) await warn(allowanceWarning(api.origin, options.level, options.games));
  await playMany(api ? onServer(api, options) : here(options), options, report);
}

function here({ level, firstOpen }: Options): Play {
  const solver = builtin({ ...DEFAULT_SETTINGS, ...LEVELS[level], firstOpen });
  return async (seed) => {
    const { status, guesses } = (await solver.play(seed ?? randomUUID())).outcome;
    return resultOf({ status, url: null }, { guesses, seed });
  };
}

function onServer(api: Api, { level, firstOpen }: Options): Play {
  const player = new Player(new Solver(), 0);
  return async (seed) =>
    player.playOut(await RemoteGame.create(api, { level, firstOpen, seed, moves: [CORNER] }), seed);
}

async function playMany(play: Play, { games, seed }: Options, report: Report): Promise<void> {
  const bar = progressBar("{value}/{total} games, {won} won");
  const results: GameResult[] = [];
  let won = 0;
  bar.start(games, 0, { won });
  try {
    for (let game = 1; game <= games; game++) {
      const result = await play(seed === undefined ? undefined : seedOfGame(seed, game));
      results.push(result);
      if (result.status === "won") won++;
      bar.update(game, { won });
    }
  } finally {
    bar.stop();
    report(results);
  }
}

async function warn(warning: string | undefined): Promise<void> {
  if (!warning) return;
  console.error(`warning: ${warning}`);
  if (!process.stdin.isTTY || !process.stdout.isTTY) return;
  let answer = "";
  await converse(async (ask) => void (answer = await ask("Go on? [y/N] ")));
  if (!answer.startsWith("y")) throw new Failure("No game was played.");
}

export const botCommand = new Command("bot")
  .description("let the solver play new games, or send it or your own bot to a link")
  .argument("[link]", "a game's play link, or the link of a race or a party", joinLink)
  .option("--run <command>", "with a link: a bot as the arena takes it, in place of the solver")
  .option("--name <name>", "with a link: the name that the others see", parseName)
  .option(
    "--pace <seconds>",
    `with a link: the time from move to move (default: ${WATCHABLE_PACE}, but 0 for the solver in a single game)`,
    seconds(0, SLOWEST_PACE),
  )
  .addOption(timeoutOption())
  .addOption(levelOption().default("beginner"))
  .addOption(gamesOption().default(1))
  .addOption(seedOption())
  .addOption(firstOpenOption())
  .option("--json", "print the results as JSON")
  .addOption(serverOption())
  .action(bot);
