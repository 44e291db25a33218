import { Command, Option } from "commander";
import type { Level } from "../../core/contract/levels";
import { LIMITS } from "../../core/contract/limits";
import type { GameRequest } from "../../core/contract/types";
import type { FirstOpenRule, Grade } from "../../core/contract/words";
import { readLayout } from "../../core/formats/layout";
import { dimensionsOf } from "../../core/formats/mines";
import { withApi } from "../api/connect";
import { playLink, type PlayLink } from "../api/link";
import { RemoteGame } from "../api/remote-game";
import { readBoardFile, STANDARD_INPUT } from "../board-file";
import { checkSeed } from "../bot/seeds";
import { Misuse } from "../failure";
import {
  choice,
  firstOpenOption,
  gradeOption,
  isNoGuess,
  languageOption,
  levelOption,
  noGuessOption,
  refuseWithLink,
  serverOption,
  wholeNumber,
} from "../options";
import type { Language } from "../options";
import { converse, type Ask } from "../terminal/dialogue";
import { ConsoleGame } from "./console-game";
import { askDimensions } from "./questions";
import { WORDS } from "./words";

interface Options {
  level?: Level;
  layout?: string;
  /** False with `--no-guess`. */
  guess: boolean;
  spread: "4" | "8";
  grade?: Grade;
  lives?: number;
  seed?: string;
  firstOpen: FirstOpenRule;
  rulers?: boolean;
  lang: Language;
  server?: string;
}

const SETTINGS = ["level", "layout", "guess", "spread", "grade", "lives", "seed", "firstOpen"];

async function play(link: PlayLink | undefined, options: Options, command: Command) {
  if (link) refuseWithLink(command, SETTINGS);
  if (options.seed !== undefined) checkSeed(options.seed);
  if (isNoGuess(options) && options.spread === "4")
    throw new Misuse(`${options.grade ? "--grade" : "--no-guess"} needs --spread 8.`);
  if (options.layout === STANDARD_INPUT) {
    throw new Misuse("--layout needs a file, as the moves come from standard input.");
  }
  const { layout: path } = options;
  const layout = path === undefined ? undefined : await readBoardFile(path, readLayout);

  await withApi(options.server ?? link?.server, (api) =>
    converse(async (ask) => {
      const game = link
        ? await RemoteGame.join(api, link)
        : await RemoteGame.create(api, await newGame(ask, options, layout));
      // An empty batch changes nothing, and has a wrong key refused before a move is typed.
      if (link && !game.isOver) await game.play([]);
      await new ConsoleGame(game, options.lang, options.rulers ?? false).run(ask);
    }),
  );
}

async function newGame(ask: Ask, options: Options, layout?: string[]): Promise<GameRequest> {
  const { level, grade, lives, seed, firstOpen } = options;
  const noGuess = isNoGuess(options);
  const rules = { spread: options.spread === "4" ? 4 : 8, noGuess, grade, lives } as const;
  if (level) return { ...rules, seed, firstOpen, level };
  const dimensions = await askDimensions(ask, WORDS[options.lang], layout && dimensionsOf(layout));
  return layout ? { ...rules, layout } : { ...rules, seed, firstOpen, ...dimensions };
}

export const playCommand = new Command("play")
  .description("play Minesweeper in the terminal")
  .argument("[link]", "a play link, to join that game", playLink)
  .addOption(levelOption())
  .addOption(
    new Option("--layout <file>", "a fixed board: a text grid, MBF or RAWVF").conflicts([
      "level",
      "guess",
      "grade",
      "seed",
      "firstOpen",
    ]),
  )
  .option("--seed <text>", "a seeded board; for one of the arena's, open 1, 1 first")
  .addOption(firstOpenOption())
  .addOption(noGuessOption())
  .addOption(gradeOption())
  .option("--lives <count>", "how many mines it takes to lose", wholeNumber(1, LIMITS.lives))
  .addOption(choice("--spread <ways>", "how many neighbours a 0 opens", ["4", "8"]).default("8"))
  .option("--rulers", "number the columns and rows")
  .addOption(languageOption())
  .addOption(serverOption())
  .action(play);
