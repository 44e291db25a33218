import { Command, Option } from "commander";
import type { Level } from "../../worker/contract/levels";
import type { GameRequest } from "../../worker/contract/types";
import { readLayout } from "../../worker/formats/layout";
import { dimensionsOf } from "../../worker/formats/mines";
import { withApi } from "../api/connect";
import { playLink, type PlayLink } from "../api/link";
import { RemoteGame } from "../api/remote-game";
import { readBoardFile, STANDARD_INPUT } from "../board-file";
import { Misuse } from "../failure";
import { choice, languageOption, levelOption, refuseWithLink, serverOption } from "../options";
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
  rulers?: boolean;
  lang: Language;
  server?: string;
}

async function play(link: PlayLink | undefined, options: Options, command: Command) {
  if (link) refuseWithLink(command, ["level", "layout", "guess", "spread"]);
  if (!options.guess && options.spread === "4") throw new Misuse("--no-guess needs --spread 8.");
  if (options.layout === STANDARD_INPUT) {
    throw new Misuse("--layout needs a file, as the moves come from standard input.");
  }
  const { layout: path } = options;
  const layout = path === undefined ? undefined : await readBoardFile(path, readLayout);

  await withApi(options.server ?? link?.origin, (api) =>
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
  const rules = { spread: options.spread === "4" ? 4 : 8, noGuess: !options.guess } as const;
  if (options.level) return { ...rules, level: options.level };
  const dimensions = await askDimensions(ask, WORDS[options.lang], layout && dimensionsOf(layout));
  return layout ? { ...rules, layout } : { ...rules, ...dimensions };
}

export const playCommand = new Command("play")
  .description("play Minesweeper in the terminal")
  .argument("[link]", "a play link, to join that game", playLink)
  .addOption(levelOption())
  .addOption(
    new Option("--layout <file>", "a fixed board: a text grid, MBF or RAWVF").conflicts([
      "level",
      "guess",
    ]),
  )
  .option("--no-guess", "a board that logic alone can finish")
  .addOption(choice("--spread <ways>", "how many neighbours a 0 opens", ["4", "8"]).default("8"))
  .option("--rulers", "number the columns and rows")
  .addOption(languageOption())
  .addOption(serverOption())
  .action(play);
