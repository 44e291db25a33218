import * as z from "zod";
import {
  BUTTONS,
  FIRST_OPEN_RULES,
  GAME_SOURCES,
  GAME_STATUSES,
  GRADES,
  MOVE_ACTIONS,
} from "../words";
import { boardRows, changedCells, count, openWord, pageUrl } from "./answers";

export const score = z
  .object({
    threeBV: count,
    solvedThreeBV: count,
    clicks: count,
    threeBVPerSecond: z.number().nullable(),
    throughput: z.number(),
    allClicks: z
      .object({ left: count, right: count, chord: count })
      .describe("Wasted clicks included. Where a client reported none, its moves are the clicks."),
    efficiency: z.number().describe("Solved 3BV for each of all clicks."),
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
    grade: openWord(GRADES).nullable(),
    lives: count.nullable().describe("Null where there is no limit."),
    status: openWord(GAME_STATUSES),
    version: count.describe("How many moves changed something."),
    minesLeft: z.int().describe("Mines less flags and found mines; may be negative."),
    livesLeft: count.nullable(),
    elapsedMs: count,
    frozenMs: count.describe("In a party's race: how much longer a hit mine keeps moves out."),
    paused: z.boolean(),
    assisted: z.boolean(),
    minesInPage: z
      .boolean()
      .describe(
        "Whether its players' pages knew the mines: it was made on the site, or is a no-guess contest's game that was played there.",
      ),
    board: boardRows,
    score: score.nullable(),
    rematchId: z.string().nullable(),
    raceId: z.string().nullable(),
    partyId: z.string().nullable(),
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
    mover: count
      .nullable()
      .describe(
        "Tells players apart, named or not: their place among those who moved. All scripts are one. Null for the start that a race or a party gives.",
      ),
    cells: changedCells,
  })
  .meta({ id: "PlayedMove" });

export const movePage = z
  .object({
    moves: z.array(playedMove),
    next: count.nullable().describe("The following page's `after`."),
  })
  .meta({ id: "MovePage" });

const playedClick = playedMove
  .omit({ cells: true })
  .extend({
    version: count.describe("The game's version after it."),
    action: openWord([...MOVE_ACTIONS, "none"]),
    button: openWord(BUTTONS),
    wasted: z.boolean().describe("Whether it changed nothing."),
  })
  .meta({ id: "PlayedClick" });

export const clickPage = z
  .object({
    clicks: z.array(playedClick),
    next: count.nullable().describe("The following page's `after`."),
  })
  .meta({ id: "ClickPage" });

export const revealedLayout = z
  .object({
    layout: z.array(z.string()).describe("Rows of * and . characters."),
    mbf: z.string().describe("MBF, in spaced lower-case hex."),
  })
  .meta({ id: "RevealedLayout" });
