// Links that decide cells at a glance.
import type { Budget } from "../../solver/budget";
import type { Place } from "../proof";
import type { Knowledge } from "./knowledge";
import { type Clue, type Link, remark, without } from "./link";

function single(clue: Clue): Link[] {
  const { needs, cells } = clue;
  if (needs === 0) return [{ argument: { kind: "met", clue }, mines: [], safe: cells }];
  if (needs !== cells.length) return [];
  return [{ argument: { kind: "full", clue }, mines: cells, safe: [] }];
}

function pair(filled: Clue, cleared: Clue): Link[] {
  const mines = without(filled.cells, cleared.cells);
  const shared = filled.cells.length - mines.length;
  if (filled.needs - cleared.needs !== mines.length) return [];
  // Where the shared cells are all alike, one number tells it alone.
  if (cleared.needs <= 0 || cleared.needs >= shared) return [];
  const safe = without(cleared.cells, filled.cells);
  if (mines.length + safe.length === 0) return [];
  return [{ argument: { kind: "pair", filled, cleared }, mines, safe }];
}

/** All that these numbers show alone, and then in pairs. */
export function* simpleLinks(
  known: Knowledge,
  numbers: readonly Place[],
  budget: Budget,
): Generator<Link, undefined> {
  const clues = known.cluesAt(numbers);
  budget.spend(100 * numbers.length);
  yield* clues.flatMap(single);
  for (const filled of clues) {
    budget.spend(10 * clues.length);
    yield* clues.flatMap((cleared) => pair(filled, cleared));
  }
}

export function brokenNumber(known: Knowledge, numbers: readonly Place[]): Link | undefined {
  const clue = numbers
    .map((place) => known.clueAt(place))
    .find(({ needs, cells }) => needs < 0 || needs > cells.length);
  return clue && remark({ kind: "broken", clue });
}

/** A count starts from the mines that a player with flags would have flagged. */
export function obviousMines(known: Knowledge): Link[] {
  const full = known.cluesAt(known.numbers()).filter(({ value, covered }) => value === covered);
  const mines = [...new Set(full.flatMap(({ cells }) => cells))];
  const alone = full.find(({ cells }) => cells.length === mines.length);
  if (alone) return single(alone);
  return mines.length > 0 ? [{ argument: { kind: "obvious" }, mines, safe: [] }] : [];
}
