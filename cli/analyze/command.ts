import { Command } from "commander";
import type { Question } from "../../core/analysis/analysis";
import { LIMITS } from "../../core/contract/limits";
import type { Analysis } from "../../core/contract/types";
import { isOver } from "../../core/domain/minesweeper/game/game";
import { positionIn } from "../../core/engine/game/position";
import { readPosition } from "../../core/formats/position";
import { analysisOf } from "../../core/requests/analysis";
import { fileOrGameLink, type Link } from "../api/link";
import { readBoardFile } from "../board-file";
import { Failure, Misuse } from "../failure";
import { refuseWithLink, serverOption, wholeNumber } from "../options";
import { reportOn } from "./report";

interface Options {
  mines?: number;
  json?: boolean;
  server?: string;
}

const apiAt = async (origin: string) => new (await import("../api/client")).Api(origin);

async function positionInFile(file: string, options: Options): Promise<Question> {
  const { board, mines: stated } = await readBoardFile(file, readPosition);
  const mines = options.mines ?? stated;
  if (mines === null) {
    throw new Misuse("The position does not say how many mines it has, so it needs --mines.");
  }
  if (stated !== null && stated !== mines) {
    throw new Misuse(`--mines is ${mines}, but the position's header says ${stated}.`);
  }
  return { board, mines };
}

/** Only reads the game, so a link to watch will do. */
async function positionAt(link: Link, origin = link.server): Promise<Question> {
  const game = await (await apiAt(origin)).ask((client) => client.readGame(link));
  if (isOver(game)) throw new Failure(`That game is ${game.status}: use \`edgesweeper review\`.`);
  return positionIn(game);
}

function analysisHere(position: Question): Analysis {
  const analysis = analysisOf(position);
  if (analysis.ok) return analysis.value;
  throw new Failure(`${analysis.refusal.detail} (${analysis.refusal.code})`);
}

async function analyze(source: string | Link, options: Options, command: Command): Promise<void> {
  const { server, json } = options;
  const isFile = typeof source === "string";
  if (!isFile) refuseWithLink(command, ["mines"]);
  const position = await (isFile ? positionInFile(source, options) : positionAt(source, server));
  const analysis =
    isFile && server
      ? await (await apiAt(server)).ask((client) => client.analysePosition(position))
      : analysisHere(position);
  console.log(json ? JSON.stringify(analysis) : reportOn(analysis, position));
}

export const analyzeCommand = new Command("analyze")
  .alias("analyse")
  .description("print the chance of a mine in each covered cell of a position")
  .argument("<file-or-link>", "a position, - for standard input, or a game's link", fileOrGameLink)
  .option("--mines <number>", "all mines, flagged or not", wholeNumber(1, LIMITS.side ** 2 - 1))
  .option("--json", "print the API's answer")
  .addOption(serverOption())
  .action(analyze);
