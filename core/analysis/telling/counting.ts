// Groups that share no cell are added up, and held against the mines that are left.
import type { Budget } from "../../solver/budget";
import type { Place } from "../proof";
import { type Chain, chainsOf } from "./chains";
import type { Knowledge } from "./knowledge";
import { type Clue, type Group, isClash, type Link, remark, type Sum, without } from "./link";

const LONGEST_CHAIN = 3;
const MOST_CELLS = 200;

type Side = Sum["bound"];

/** The mines that a group must hold, or else the safe cells. */
function weightOf({ cells, bound, mines }: Group, side: Side): number {
  if (bound !== "exactly" && bound !== side) return 0;
  return side === "least" ? mines : cells.length - mines;
}

/** What a number says of the cells that it does not share with one or two others. */
function partsOf(clue: Clue, clues: readonly Clue[], side: Side): Chain[] {
  const rests = clues
    .map((other) => without(clue.cells, other.cells))
    .filter(({ length }) => length < clue.cells.length);
  const parts = rests.flatMap((one) => rests.map((other) => one.filter((c) => other.includes(c))));
  return [...new Map(parts.map((cells) => [`${cells}`, cells])).values()].map((cells) => {
    const elsewhere = side === "least" ? clue.cells.length - cells.length : 0;
    const group = { cells, bound: side, mines: clue.needs - elsewhere };
    return { group, links: [remark({ kind: "group", clue, group })] };
  });
}

interface Packing {
  readonly weight: number;
  readonly links: number;
  readonly chains: readonly Chain[];
}

/** The cells in an order that keeps each group's together, so that few choices are open at once. */
function inTouchingOrder(chains: readonly Chain[]): Place[] {
  const order = new Set<Place>();
  const touching = (cell: Place) => chains.filter(({ group }) => group.cells.includes(cell));
  for (const start of chains.flatMap(({ group }) => group.cells)) {
    if (order.has(start)) continue;
    const part = new Set([start]);
    for (const cell of part) {
      order.add(cell);
      for (const { group } of touching(cell)) for (const next of group.cells) part.add(next);
    }
  }
  return [...order];
}

/** The heaviest groups that share no cell, and of those the quickest to tell. */
function pack(chains: readonly Chain[], side: Side, budget: Budget): readonly Chain[] {
  const order = inTouchingOrder(chains);
  if (order.length > MOST_CELLS) return [];
  const startingAt = order.map((): { chain: Chain; mask: bigint }[] => []);
  for (const chain of chains) {
    const spots = chain.group.cells.map((cell) => order.indexOf(cell));
    const first = Math.min(...spots);
    const mask = spots.reduce((bits, spot) => bits | (1n << BigInt(spot - first)), 0n);
    startingAt[first]!.push({ chain, mask });
  }
  const memo = order.map(() => new Map<bigint, Packing>());
  function bestFrom(spot: number, taken: bigint): Packing {
    if (spot === order.length || budget.isSpent) return { weight: 0, links: 0, chains: [] };
    const kept = memo[spot]!.get(taken);
    if (kept) return kept;
    budget.spend(50 + 20 * startingAt[spot]!.length);
    let best = bestFrom(spot + 1, taken >> 1n);
    for (const { chain, mask } of startingAt[spot]!) {
      if (mask & taken) continue;
      const rest = bestFrom(spot + 1, (taken | mask) >> 1n);
      const weight = rest.weight + weightOf(chain.group, side);
      const links = rest.links + chain.links.length;
      if (weight > best.weight || (weight === best.weight && links < best.links)) {
        best = { weight, links, chains: [chain, ...rest.chains] };
      }
    }
    memo[spot]!.set(taken, best);
    return best;
  }
  return bestFrom(0, 0n).chains;
}

function linksOf(known: Knowledge, chains: readonly Chain[], bound: Side): Link[] {
  const counted = chains.map(({ group }) => group);
  const total = counted.reduce((sum, { mines }) => sum + mines, 0);
  const grouped = counted.flatMap(({ cells }) => cells);
  const loose = without(known.cellsInDoubt(), grouped);
  const left = known.minesLeft;
  const groupLinks = chains.flatMap(({ links }, nth) =>
    links.map((link) => ({
      ...remark(link.argument),
      counted: counted.slice(0, link === links.at(-1) ? nth + 1 : nth),
    })),
  );
  const sum: Link = {
    argument: { kind: "sum", bound, total, left, loose },
    mines: bound === "most" && total + loose.length === left ? loose : [],
    safe: bound === "least" && total === left ? loose : [],
    counted,
  };
  return [remark({ kind: "left", ...known.reckoning() }), ...groupLinks, sum];
}

function count(
  known: Knowledge,
  numbers: readonly Place[],
  { side, apartFrom }: { side: Side; apartFrom?: Place },
  budget: Budget,
): Link[] {
  const clues = known.cluesAt(numbers);
  budget.spend(known.weight + 30 * clues.length ** 2);
  if (budget.isSpent) return linksOf(known, [], side);
  const chains = [
    ...chainsOf(known, numbers, LONGEST_CHAIN, budget),
    ...clues.flatMap((clue) => partsOf(clue, clues, side)),
  ].filter(
    ({ group }) =>
      weightOf(group, side) > 0 &&
      group.mines <= group.cells.length &&
      !group.cells.some((cell) => cell === apartFrom),
  );
  budget.spend(10 * chains.length * clues.length);
  return linksOf(known, budget.isSpent ? [] : pack(chains, side, budget), side);
}

/** A count that decides a cell which lies in none of its groups. */
export function countTo(
  known: Knowledge,
  numbers: readonly Place[],
  { cell, isMine }: { cell: Place; isMine: boolean },
  budget: Budget,
): Link[] | undefined {
  const links = count(known, numbers, { side: isMine ? "most" : "least", apartFrom: cell }, budget);
  return links.at(-1)![isMine ? "mines" : "safe"].includes(cell) ? links : undefined;
}

/** A count that needs more mines than are left, or has no room for them all. */
export function failedCount(
  known: Knowledge,
  numbers: readonly Place[],
  budget: Budget,
): Link[] | undefined {
  for (const some of [[], numbers]) {
    for (const side of ["least", "most"] as const) {
      const links = count(known, some, { side }, budget);
      if (isClash(links.at(-1)!)) return links;
    }
  }
  return undefined;
}
