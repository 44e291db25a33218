// The facts as they are stored: see docs/storage.md before changing one. Only what reads a file
// imports these values; everything else takes the types from facts.ts.
import * as z from "zod/mini";
import { isLessonId, type LessonId } from "../analysis/lessons/course";
import { isPuzzle, type Puzzle } from "../analysis/lessons/puzzle";
import { GRADES, VERDICTS } from "../contract/words";

const LATEST_TIME = 8.64e15;

export const token = z.string().check(z.regex(/^[\w-]{1,64}$/));
export const count = z.int().check(z.gte(0));
export const time = z.number().check(z.gte(0), z.lte(LATEST_TIME));
const lesson = z.custom<LessonId>(isLessonId);
export const puzzle = z.custom<Puzzle>(isPuzzle);
export const dimensions = z.object({ height: count, width: count, mines: count });

const fact = <Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) =>
  z.object({
    type: z.literal(type),
    id: z.string().check(z.startsWith(`${type}/`), z.maxLength(100)),
    at: time,
    ...shape,
  });

/** What a game's page can tell of it, and then what its review adds. */
export const figures = {
  /** A duel's other fighter, or the name in an imported file. */
  name: z.optional(z.string()),
  /** A duel has none. */
  size: z.optional(z.extend(dimensions, { spread: z.literal([4, 8]) })),
  noGuess: z.optional(z.boolean()),
  grade: z.nullish(z.enum(GRADES)),
  elapsedMs: z.optional(time),
  threeBV: z.optional(count),
  solvedThreeBV: z.optional(count),
  /** Left, right and chord. */
  clicks: z.optional(z.tuple([count, count, count])),
  pathPx: z.optional(count),

  noFlags: z.optional(z.boolean()),
  /** The verdict on the move that lost it. */
  loss: z.optional(z.enum(VERDICTS)),
  /** Milliseconds and moves, by the lesson that the moves needed. */
  spent: z.optional(z.record(z.string(), z.tuple([z.number(), count]))),
};

export const kind = z.enum(["game", "race", "party", "duel", "import"]);

/** `expired` cannot be played on, and `over` has no result of one's own. */
export const status = z.catch(
  z.enum(["playing", "won", "lost", "expired", "draw", "over"]),
  "over",
);

/** One game, entry, round or duel. Its id is the game's. */
const played = z.object({
  type: z.literal("played"),
  id: token,
  /** When this player last moved in it. */
  at: time,
  kind,
  status,
  /** `unranked` set no record, for a reason that was not kept. */
  part: z.enum(["alone", "shared", "practice", "assisted", "lives", "unranked"]),
  key: z.optional(token),
  /** Who this player is in its room, on whichever device. */
  playerId: z.optional(token),
  /** Whether deleting it deletes it on the server too. */
  isMaker: z.optional(z.boolean()),
  /** The race or party that it belongs to. */
  contestId: z.optional(token),
  /** Tells whether a replay file was imported before. */
  fingerprint: z.optional(token),
  /** How often the room has overruled a result that a page had noted. */
  corrections: z.optional(count),
  /** Of a game whose mines the room keeps: how many moves were this player's before any was saved. */
  earlierMoves: z.optional(count),
  ...figures,
});

/** A race or a party that the player made or played in. */
const joined = fact("joined", {
  kind: z.enum(["race", "party"]),
  contestId: token,
  isMaker: z.boolean(),
  size: z.optional(dimensions),
});

export const entryFields = {
  gameId: token,
  key: token,
  /** Its standing's `entry`; 0 for a try at a daily, which has none. */
  number: count,
  /** 2 for a second entry in the same race. */
  attempt: count,
  /** For practice: the `number` of the try that counts. */
  first: z.optional(count),
};
/** One try in a race. It outlasts its game, so that deleting that gives no new first try. */
const entered = fact("entered", { raceId: token, ...entryFields });

/** The key to a race, a party or a seat in a duel; null once it is given up. */
const key = fact("key", { key: z.nullable(token), isOnThisScreen: z.optional(z.boolean()) });

/** A group that the player is in. Its key is null once they no longer are. */
const group = fact("group", { groupId: token, name: z.string(), key: z.nullable(token) });

/** A drill that was solved, a rated puzzle that was answered, or the tutorial. */
const learned = fact("learned", {
  by: z.enum(["drill", "puzzle", "tutorial"]),
  lesson: z.optional(lesson),
  isSolved: z.boolean(),
});

/** One's own mistake as a puzzle; null once it is solved. */
const mistake = fact("mistake", { puzzle: z.nullable(puzzle), gameId: z.optional(token) });

/** A timed drill that was finished. */
const timed = fact("timed", { skill: token, elapsedMs: time });

const chose = fact("chose", { value: z.union([z.string(), z.number(), z.boolean()]) });

export const levelTotals = z.object({ played: count, won: count, bestMs: z.nullable(time) });
export const streak = z.object({
  lastDay: z.iso.date(),
  days: count.check(z.lte(100_000)),
  best: count,
});

/** Totals from before the ledger, which no listed game explains. */
const carried = fact("carried", {
  records: z.optional(z.record(z.string(), levelTotals)),
  streak: z.optional(streak),
  drills: z.optional(z.record(z.string(), count)),
  rating: z.optional(count),
});

/** A game whose replay the server no longer has. */
const gone = fact("gone", {});

/** It takes the id of the fact that is gone, and so its place. */
const removed = z.object({
  type: z.literal("removed"),
  id: z.string().check(z.minLength(1), z.maxLength(100)),
  at: time,
});

export const anyFact = z.discriminatedUnion("type", [
  played,
  joined,
  entered,
  key,
  group,
  learned,
  timed,
  mistake,
  chose,
  carried,
  gone,
  removed,
]);
