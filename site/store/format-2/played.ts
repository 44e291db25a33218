// Format 2 told of a game in up to five places. Here they become its one fact.
import { levelOf } from "../../../core/contract/levels";
import type { Played } from "../../../core/player/facts";
import { isFinished, isWon } from "../../../core/player/played";
import { byRecord, type Totals } from "../../../core/player/records";
import type { SavedGame } from "../saved-game";
import { entriesIn, keysIn, recentIn, recordsIn, summariesIn } from "./shapes";

export interface Ownership {
  readonly key: string;
  readonly isMaker: boolean;
}

/** One browser's storage, or its backup. */
export interface Format2 {
  readonly items: ReadonlyMap<string, unknown>;
  readonly summaries: readonly unknown[];
  /** What the saved games tell, by id. */
  readonly ownerships: ReadonlyMap<string, Ownership>;
}

type Summary = ReturnType<typeof summariesIn>[number];
type Recent = ReturnType<typeof recentIn>[number];

export const ownershipOf = ({ key, recipe }: SavedGame): Ownership => ({
  key,
  isMaker: Boolean(recipe),
});

export const isContest = ({ kind, size }: Summary): boolean =>
  (kind === "race" || kind === "party") && !size;

function summaryOf(game: Recent): Summary {
  const { id, playedAt, status, height, width, mines, spread, noGuess, grade, elapsedMs } = game;
  const size = { height, width, mines, spread };
  return { id, kind: "game", at: playedAt, status, size, noGuess, grade, elapsedMs };
}

const isOver = ({ status }: Summary | Recent) => status !== "ready" && status !== "playing";

/** The history's line, unless the list of recent games knows of a later end. */
function summariesOf({ items, summaries }: Format2): Summary[] {
  const byId = new Map(summariesIn(summaries).map((summary) => [summary.id, summary]));
  for (const recent of recentIn(items.get("recent"))) {
    const known = byId.get(recent.id);
    if (known && (isOver(known) || !isOver(recent))) continue;
    byId.set(recent.id, { ...summaryOf(recent), kind: known?.kind ?? "game" });
  }
  return [...byId.values()].filter((summary) => !isContest(summary));
}

function partOf({ kind, size, status, elapsedMs }: Summary, counts: boolean): Played["part"] {
  if (kind !== "game") return kind === "import" ? "unranked" : "alone";
  // Only a clock that was set back won in no time.
  if (status === "won" && elapsedMs === 0) return "unranked";
  return counts || (size && levelOf(size) === "custom") ? "alone" : "unranked";
}

export function playedOf(old: Format2): Played[] {
  const keys = keysIn(old.items.get("keys"));
  const recents = new Map(recentIn(old.items.get("recent")).map((game) => [game.id, game]));
  const entries = new Map(
    [...entriesIn(old.items.get("raceEntries"))].map(([raceId, entry]) => [
      entry.gameId,
      { raceId, isPractice: entry.first !== undefined },
    ]),
  );
  return summariesOf(old).map((summary): Played => {
    const { counts, ...told } = summary;
    const recent = recents.get(told.id);
    const entry = entries.get(told.id);
    const saved = old.ownerships.get(told.id);
    const isCounted = Boolean(counts || recent?.counts);
    return {
      type: "played",
      ...told,
      status: told.status === "ready" ? "playing" : told.status,
      elapsedMs: told.status === "ready" ? undefined : told.elapsedMs,
      part: entry?.isPractice ? "practice" : partOf(summary, isCounted),
      key: told.size && (saved?.key ?? keys.get(told.id)),
      isMaker: isCounted || recent?.created || saved?.isMaker || undefined,
      contestId: entry?.raceId,
      earlierMoves: (told.status === "playing" && recent?.counts && recent.version) || undefined,
    };
  });
}

/** The old totals, less the games that are listed and so count for themselves. */
export function unlistedTotals({ items }: Format2, played: readonly Played[]) {
  const uncounted = recentIn(items.get("recent")).filter(({ counts }) => counts);
  const isInTotals = (game: Played) =>
    isFinished(game) && !uncounted.some(({ id }) => id === game.id);
  const listed = byRecord(played.filter(isInTotals));
  const totals: Record<string, Totals> = {};
  for (const [name, all] of recordsIn(items.get("records"))) {
    const games = listed.get(name) ?? [];
    const wins = games.filter(isWon);
    const won = Math.max(0, all.won - wins.length);
    const isListed = wins.some(({ elapsedMs }) => elapsedMs === all.bestMs);
    const bestMs = isListed ? null : all.bestMs || null;
    const unlisted = { played: Math.max(won, all.played - games.length), won, bestMs };
    if (unlisted.played > 0 || bestMs !== null) totals[name] = unlisted;
  }
  return totals;
}
