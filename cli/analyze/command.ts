import { Command } from "commander";
import { LIMITS } from "../../core/contract/limits";
import type { Analysis } from "../../core/contract/types";
import { readPosition } from "../../core/formats/position";
import { withApi } from "../api/connect";
import { readBoardFile } from "../board-file";
import { Misuse } from "../failure";
import { serverOption, wholeNumber } from "../options";
import { describeHint } from "../play/hint";
import { withRulers } from "../terminal/board";
import { colours } from "../terminal/colours";
import { percent } from "../terminal/percent";

const CELL_WIDTH = "100%".length;

interface Options {
  mines?: number;
  json?: boolean;
  server?: string;
}

async function analyze(file: string, options: Options): Promise<void> {
  const { board, mines: stated } = await readBoardFile(file, readPosition);
  const mines = options.mines ?? stated;
  if (mines === null) {
    throw new Misuse("The position has no WIDTHxHEIGHTxMINES header, so it needs --mines.");
  }
  if (stated !== null && stated !== mines) {
    throw new Misuse(`--mines is ${mines}, but the position's header says ${stated}.`);
  }
  const analysis = await withApi(options.server, (api) =>
    api.ask((client) => client.analysePosition({ board, mines })),
  );
  console.log(options.json ? JSON.stringify(analysis) : report(analysis, mines, board));
}

function report(analysis: Analysis, mines: number, board: readonly string[]): string {
  const cells = analysis.probabilities.map((chances, row) =>
    chances.map((chance, column) => drawCell(chance, board[row]?.[column] ?? "")),
  );
  const hint = describeHint(analysis, { mines, board }, "en");
  const lines = [withRulers(cells, CELL_WIDTH), ""];
  lines.push(hint ? `As column, row: ${hint}` : "Every covered cell is a mine.");
  if (!analysis.exact) lines.push("These are estimates, but each 0% and 100% is proved.");
  return lines.join("\n");
}

function drawCell(chance: number | null, symbol: string): string {
  if (chance === null) return colours.dim(symbol.padStart(CELL_WIDTH));
  const text = percent(chance).padStart(CELL_WIDTH);
  if (chance === 0) return colours.green(text);
  return chance === 1 ? colours.red(text) : text;
}

export const analyzeCommand = new Command("analyze")
  .alias("analyse")
  .description("print the chance of a mine in each covered cell of a position")
  .argument("<file>", "a .mine position, or a board as the API prints it; - is standard input")
  .option("--mines <number>", "all mines, flagged or not", wholeNumber(1, LIMITS.side ** 2 - 1))
  .option("--json", "print the API's answer")
  .addOption(serverOption())
  .action(analyze);
