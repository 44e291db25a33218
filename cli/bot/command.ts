import progress from "cli-progress";
import { Command } from "commander";
import type { Level } from "../../worker/contract/levels";
import { LIMITS } from "../../worker/contract/limits";
import { FIRST_OPEN_RULES, type FirstOpenRule } from "../../worker/contract/words";
import type { Api } from "../api/client";
import { withApi } from "../api/connect";
import { playLink, type PlayLink } from "../api/link";
import { RemoteGame } from "../api/remote-game";
import { Failure, Misuse } from "../failure";
import { choice, levelOption, refuseWithLink, serverOption, wholeNumber } from "../options";
import { converse } from "../terminal/dialogue";
import { allowanceWarning } from "./allowance";
import { playOut } from "./player";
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
  seed === undefined ? undefined : `${seed}-${game}`;

async function bot(link: PlayLink | undefined, options: Options, command: Command) {
  if (link) refuseWithLink(command, ["level", "games", "seed", "firstOpen"]);
  if (Array.from(seedOf(options, options.games) ?? "").length > LIMITS.seedLength) {
    throw new Misuse(`--seed and the game's number must fit ${LIMITS.seedLength} characters.`);
  }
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
  const format = "{bar} {value}/{total} games, {won} won, {eta_formatted} left";
  const bar = new progress.SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  );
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
  .option("--games <number>", "how many games to play", wholeNumber(1, 1_000_000), 1)
  .option("--seed <text>", "game N, from 1, is played on the seed SEED-N")
  .addOption(
    choice("--first-open <rule>", "what the first open is promised", FIRST_OPEN_RULES).default(
      "opening",
    ),
  )
  .option("--json", "print the results as JSON")
  .addOption(serverOption())
  .action(bot);
