// What formats 1 and 2 stored. These never change.
import * as z from "zod/mini";
import * as fact from "../../../core/player/schemas";

const { count, dimensions, time, token } = fact;

/** A damaged part was passed over by the release that wrote it, and is so here. */
function listOf<Entry extends z.ZodMiniType>(entry: Entry) {
  return (found: unknown): z.infer<Entry>[] =>
    (Array.isArray(found) ? found : []).flatMap((each) => entry.safeParse(each).data ?? []);
}

function mapOf<Entry extends z.ZodMiniType>(entry: Entry) {
  const pairsIn = listOf(z.object({ name: z.string().check(z.maxLength(80)), value: entry }));
  return (found: unknown) => {
    const pairs = Object.entries(Object(found)).map(([name, value]) => ({ name, value }));
    const valid = pairsIn(pairs) as { name: string; value: z.infer<Entry> }[];
    return new Map(valid.map(({ name, value }) => [name, value]));
  };
}

const status = z.union([z.literal("ready"), fact.status]);

/** A line of the history. */
export const summary = z.object({
  id: token,
  kind: fact.kind,
  at: time,
  status,
  counts: z.optional(z.boolean()),
  ...fact.figures,
});
export const summariesIn = listOf(summary);

export const recentIn = listOf(
  z.extend(dimensions, {
    id: token,
    spread: z.catch(z.literal([4, 8]), 8),
    noGuess: fact.figures.noGuess,
    grade: fact.figures.grade,
    status,
    elapsedMs: time,
    playedAt: time,
    created: z.optional(z.boolean()),
    /** For a finished game: that it was still to be added to the records. */
    counts: z.optional(z.boolean()),
    version: z.optional(count),
  }),
);

export const contestsIn = listOf(
  z.extend(dimensions, {
    kind: z.enum(["race", "party"]),
    id: token,
    at: time,
    isMaker: z.catch(z.boolean(), false),
  }),
);

export const keysIn = mapOf(token);
export const recordsIn = mapOf(
  z.extend(fact.levelTotals, { bestMs: z.catch(z.nullable(time), null) }),
);
export const rivalsIn = mapOf(z.object({ key: token, sameScreen: z.boolean() }));
export const entriesIn = mapOf(z.object(fact.entryFields));
export const drillsIn = mapOf(count);
export const mistakesIn = listOf(fact.puzzle);

export const learning = z.object({
  hasWonTutorial: z.catch(z.boolean(), false),
  drills: z.optional(z.unknown()),
  rating: z.catch(z.optional(count), undefined),
});
