// All that formats 1 and 2 stored of a player, as facts. The same storage always gives the same ones.
import { STRENGTHS } from "../../../core/contract/words";
import { rivalSlot } from "../../../core/player/contests";
import { type Fact, type FactOf, idOf, type Played } from "../../../core/player/facts";
import { mistakeOf, tutorialWon } from "../../../core/player/learning";
import { MOST_MISTAKES } from "../../../core/player/merge";
import { streak, token } from "../../../core/player/schemas";
import { idFrom } from "../../../core/random/tokens";
import { type Format2, isContest, playedOf, unlistedTotals } from "./played";
import * as shapes from "./shapes";

/** The time of what was stored with none. Anything that happened since comes after it. */
const LONG_AGO = 1;

const undated = <Type extends Fact["type"]>(type: Type, subject: string) => ({
  type,
  id: idOf(type, subject),
  at: LONG_AGO,
});

function carried(totals: Omit<FactOf<"carried">, "type" | "id" | "at">): Fact {
  return { ...undated("carried", idFrom(JSON.stringify(totals))), ...totals };
}

function* keysOf({ items }: Format2, played: readonly Played[]): Iterable<Fact> {
  const held = new Set(played.filter(({ key }) => key).map(({ id }) => id));
  for (const [slot, key] of shapes.keysIn(items.get("keys")))
    if (!held.has(slot)) yield { ...undated("key", slot), key };
  for (const [id, { key, sameScreen }] of shapes.rivalsIn(items.get("duel-rivals")))
    yield { ...undated("key", rivalSlot(id)), key, isOnThisScreen: sameScreen };
}

function* contestsOf({ items, summaries }: Format2): Iterable<Fact> {
  const contests = shapes.contestsIn(items.get("contests"));
  for (const { id, kind, at, isMaker, ...size } of contests)
    yield { ...undated("joined", id), at, kind, contestId: id, isMaker, size };
  for (const { id, kind, at } of shapes.summariesIn(summaries).filter(isContest)) {
    const joined = { ...undated("joined", id), at, contestId: id, isMaker: false };
    if (!contests.some((contest) => contest.id === id))
      yield { ...joined, kind: kind === "race" ? "race" : "party" };
  }
  for (const [raceId, entry] of shapes.entriesIn(items.get("raceEntries")))
    yield { ...undated("entered", entry.gameId), raceId, ...entry };
}

function* duelsOf({ items }: Format2, played: readonly Played[], now: number): Iterable<Fact> {
  const id = token.safeParse(items.get("unfinished-duel")).data;
  if (id && !played.some((game) => game.id === id))
    yield { type: "played", id, at: now, kind: "duel", status: "playing", part: "alone" };
  const value = STRENGTHS.find((strength) => strength === items.get("duel-strength"));
  if (value) yield { ...undated("chose", "duelStrength"), value };
}

function* learningOf({ items }: Format2): Iterable<Fact> {
  const learning = shapes.learning.safeParse(items.get("learning")).data;
  if (learning?.hasWonTutorial) yield tutorialWon(LONG_AGO);
  if (learning)
    yield carried({
      drills: Object.fromEntries(shapes.drillsIn(learning.drills)),
      rating: learning.rating,
    });
  const mistakes = shapes.mistakesIn(items.get("mistakes")).toReversed();
  for (const [place, mistake] of mistakes.entries()) {
    const { isSolved, ...puzzle } = mistake as typeof mistake & { isSolved?: boolean };
    yield mistakeOf(puzzle, place + (isSolved ? MOST_MISTAKES : 0), isSolved);
  }
}

function* totalsOf(old: Format2, played: readonly Played[]): Iterable<Fact> {
  const records = unlistedTotals(old, played);
  if (Object.keys(records).length > 0) yield carried({ records });
  const days = streak.safeParse(old.items.get("dailyStreak")).data;
  if (days) yield carried({ streak: days });
}

export function factsOfFormat2(old: Format2, now: number): Fact[] {
  const played = playedOf(old);
  return [
    ...played,
    ...keysOf(old, played),
    ...contestsOf(old),
    ...duelsOf(old, played, now),
    ...learningOf(old),
    ...totalsOf(old, played),
  ];
}
