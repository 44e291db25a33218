import { Command } from "commander";
import { reviewGame } from "../../core/analysis/review-game";
import { readAll } from "../../core/client/pages";
import { andThen } from "../../core/domain/result";
import { writeMbfHex } from "../../core/formats/mbf";
import { readReplay } from "../../core/formats/replays/read";
import { recordOf } from "../../core/formats/replays/record";
import { pathLength, REPLAY_LIMITS } from "../../core/formats/replays/replay";
import { Api } from "../api/client";
import { fileOrGameLink, type Link } from "../api/link";
import { readFileAs } from "../board-file";
import { gameOfReplay } from "./game-of-replay";
import { reportOn, type Reviewed } from "./report";

async function reviewFile(path: string): Promise<Reviewed> {
  const record = await readFileAs(path, REPLAY_LIMITS.bytes + 1, (bytes) =>
    andThen(readReplay(bytes), recordOf),
  );
  const { game, moves, idle } = gameOfReplay(record);
  const layout = { layout: [...record.layout], mbf: writeMbfHex(record.layout) };
  return {
    game,
    layout,
    moves,
    review: reviewGame({ settings: game, layout: record.layout, moves, idle }),
    pathPx: pathLength(record.trail),
  };
}

async function reviewLink(link: Link): Promise<Reviewed> {
  const api = new Api(link.server);
  const layout = await api.ask((client) => client.readLayout(link));
  return {
    game: await api.ask((client) => client.readGame(link)),
    layout,
    review: await api.ask((client) => client.reviewGame(link)),
    moves: await api.ask((client) =>
      readAll(
        (after) => client.listMoves(link, after),
        ({ moves }) => moves,
      ),
    ),
  };
}

async function review(source: string | Link, { json }: { json?: boolean }) {
  const reviewed = await (typeof source === "string" ? reviewFile(source) : reviewLink(source));
  const { game, layout, review } = reviewed;
  console.log(json ? JSON.stringify({ game, layout, review }) : reportOn(reviewed));
}

export const reviewCommand = new Command("review")
  .description("print the figures and verdicts of a replay file or a finished game")
  .argument(
    "<file-or-link>",
    "an AVF, EVF, RMV or RAWVF file, - for standard input, or a game's link",
    fileOrGameLink,
  )
  .option("--json", "print { game, layout, review }, in the API's shapes")
  .action(review);
