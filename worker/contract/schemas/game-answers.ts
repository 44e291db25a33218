import * as z from "zod";
import {
  FIRST_OPEN_RULES,
  GAME_SOURCES,
  GAME_STATUSES,
  MOVE_ACTIONS,
  REASONS,
  VERDICTS,
} from "../words";
import { boardRows, changedCells, count, openWord, pageUrl } from "./answers";

export const score = z
  .object({
    threeBV: count,
    solvedThreeBV: count,
    clicks: count,
    threeBVPerSecond: z.number().nullable(),
    throughput: z.number(),
  })
  .meta({ id: "Score" });

export const game = z
  .object({
    id: z.string(),
    url: pageUrl,
    source: openWord(GAME_SOURCES),
    height: count,
    width: count,
    mines: count,
    firstOpen: z.enum(FIRST_OPEN_RULES),
    spread: z.literal([4, 8]),
    noGuess: z.boolean(),
    status: openWord(GAME_STATUSES),
    version: count.describe("How many moves changed something."),
    minesLeft: z.int().describe("Mines less flags; may be negative."),
    elapsedMs: count,
    paused: z.boolean(),
    assisted: z.boolean(),
    board: boardRows,
    score: score.nullable(),
    rematchId: z.string().nullable(),
    raceId: z.string().nullable(),
  })
  .meta({ id: "Game" });

const credentials = {
  key: z.string().describe("Shown only here. Send it as `Authorization: Bearer KEY`."),
  playUrl: z.string().describe("The page to play: `url`, `#` and the key."),
};

export const createdGame = game.extend(credentials).meta({ id: "CreatedGame" });

export const createdEntry = game
  .extend({ ...credentials, entry: count.describe("The `entry` of this game's standing.") })
  .meta({ id: "CreatedEntry" });

export const playedMove = z
  .object({
    version: count,
    action: openWord(MOVE_ACTIONS),
    row: count,
    column: count,
    atMs: count.describe("The game's clock."),
    player: z.string().nullable(),
    cells: changedCells,
  })
  .meta({ id: "PlayedMove" });

export const movePage = z
  .object({
    moves: z.array(playedMove),
    next: count.nullable().describe("The following page's `after`."),
  })
  .meta({ id: "MovePage" });

export const revealedLayout = z
  .object({
    layout: z.array(z.string()).describe("Rows of * and . characters."),
    mbf: z.string().describe("MBF, in spaced lower-case hex."),
  })
  .meta({ id: "RevealedLayout" });

export const analysis = z
  .object({
    exact: z.boolean().describe("False past the work budget; a 0 or a 1 is proved even then."),
    probabilities: z.array(z.array(z.number().nullable())),
    move: z.object({ action: z.literal("open"), row: count, column: count }).nullable(),
    mineProbability: z.number().nullable(),
    reason: openWord(REASONS).nullable(),
    because: z.array(z.tuple([count, count])),
  })
  .meta({ id: "Analysis" });

export const review = z
  .object({
    moves: z.array(
      z.object({
        version: count,
        verdict: openWord(VERDICTS),
        mineProbability: z.number().nullable(),
      }),
    ),
  })
  .meta({ id: "Review" });
