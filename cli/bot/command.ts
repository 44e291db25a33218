import { Command } from "commander";
import type { Level } from "../../core/contract/levels";
import type { FirstOpenRule } from "../../core/contract/words";
import type { Api } from "../api/client";
import { withApi } from "../api/connect";
import { playLink, type PlayLink } from "../api/link";
import { RemoteGame } from "../api/remote-game";
import { Failure } from "../failure";
import { firstOpenOption, levelOption, refuseWithLink, serverOption } from "../options";
import { converse } from "../terminal/dialogue";
import { allowanceWarning } from "./allowance";
import { playOut } from "./player";
import { checkSeed, seedOfGame } from "./seeds";
import { gamesOption, progressBar, seedOption } from "./series";
import { inWords, resultOf, summarize, type GameResult } from "./summary";

interface Options {
  level: Level;
  games: number;
  seed?: string;
  firstOpen: FirstOpenRule;
  json?: boolean;
  server?: string;
}

const seedOf = ({ seed }: Options, game: number) =>
  seed === undefined ? undefined : seedOfGame(seed, game);

async function bot(link: PlayLink | undefined, options: Options, command: Command) {
  if (link) refuseWithLink(command, ["level", "games", "seed", "firstOpen"]);
  if (options.seed !== undefined) checkSeed(options.seed, options.games);
  if (options.server) await warn(allowanceWarning(options.server, options.level, options.games));

  const origin = options.server ?? link?.origin;
  await withApi(origin, async (api) => {
    const results: GameResult[] = [];
    const record = async (game: RemoteGame, seed?: string) => {
      const guesses = await playOut(game);
      results.push(resultOf(game.state, { guesses, seed, isKept: origin !== undefined }));
      return game.state.status === "won";
    };
    try {
      await (link ? record(await RemoteGame.join(api, link)) : playMany(api, options, record));
    } finally {
      // A run that fails part of the way still tells of the games that it finished.
      const summary = summarize(results, api.requests);
      if (results.length > 0)
        console.log(options.json ? JSON.stringify(summary) : inWords(summary));
    }
  });
}

async function playMany(
  api: Api,
  options: Options,
  wins: (game: RemoteGame, seed?: string) => Promise<boolean>,
): Promise<void> {
  const { level, firstOpen, games } = options;
  const bar = progressBar("{value}/{total} games, {won} won");
  let won = 0;
  bar.start(games, 0, { won });
  try {
    for (let number = 1; number <= games; number++) {
      const seed = seedOf(options, number);
      const moves = [{ action: "open" as const, row: 0, column: 0 }];
      if (await wins(await RemoteGame.create(api, { level, firstOpen, seed, moves }), seed)) won++;
      bar.update(number, { won });
    }
  } finally {
    bar.stop();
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
  .description("let the solver play through the API, and print its win rate")
  .argument("[link]", "a play link, to finish that game", playLink)
  .addOption(levelOption().default("beginner"))
  .addOption(gamesOption().default(1))
  .addOption(seedOption())
  .addOption(firstOpenOption())
  .option("--json", "print the results as JSON")
  .addOption(serverOption())
  .action(bot);
