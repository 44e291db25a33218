// Small subsets that still do a job. Both searches assume that more items never do it worse.
import type { Budget } from "../budget";

type Test<Item> = (items: readonly Item[]) => boolean;

/** Tries a block whole, and then by halves, until `take` accepts each piece or it is one item. */
function byHalves<Item>(block: readonly Item[], take: Test<Item>, budget: Budget): void {
  if (block.length === 0 || budget.isSpent || take(block) || block.length === 1) return;
  const half = block.length >> 1;
  byHalves(block.slice(0, half), take, budget);
  byHalves(block.slice(half), take, budget);
}

/** Drops items, the first ones first, until none is spare or the budget is spent. */
export function withoutSpare<Item>(
  items: readonly Item[],
  suffices: Test<Item>,
  budget: Budget,
): readonly Item[] {
  let kept = items;
  const drop = (block: readonly Item[]) => {
    budget.spend(4 * kept.length);
    const dropped = new Set(block);
    const rest = kept.filter((item) => !dropped.has(item));
    if (suffices(rest)) kept = rest;
    return kept === rest;
  };
  byHalves(items, drop, budget);
  return kept;
}

/**
 * The smallest subset that suffices, if one has at most `limit` items. A subset that fails is grown
 * as far as it still fails; any that suffices must then hold one of the few items left out. So the
 * next to try is the smallest with an item from each such list.
 */
export function smallestSubset(
  items: readonly number[],
  suffices: Test<number>,
  limit: number,
  budget: Budget,
): readonly number[] | undefined {
  const lists: number[][] = [];
  for (let size = 0; size <= Math.min(limit, items.length) && !budget.isSpent;) {
    const chosen = oneFromEach(lists, size, budget);
    if (!chosen) size++;
    else if (suffices(chosen)) return chosen;
    else lists.push(leftOut(items, chosen, suffices, budget));
  }
  return undefined;
}

function leftOut(
  items: readonly number[],
  failing: readonly number[],
  suffices: Test<number>,
  budget: Budget,
): number[] {
  const grown = new Set(failing);
  const others = () => items.filter((item) => !grown.has(item));
  const add = (block: readonly number[]) => {
    if (suffices([...grown, ...block])) return false;
    for (const item of block) grown.add(item);
    return true;
  };
  byHalves(others(), add, budget);
  return others();
}

function oneFromEach(lists: number[][], size: number, budget: Budget): number[] | undefined {
  budget.spend(20 + 30 * lists.length);
  if (lists.length === 0) return [];
  const sorted = lists.toSorted((one, other) => one.length - other.length);
  if (budget.isSpent || countDisjoint(sorted) > size) return undefined;
  for (const item of sorted[0]!.toReversed()) {
    const unmet = sorted.filter((list) => !list.includes(item));
    const rest = oneFromEach(unmet, size - 1, budget);
    if (rest) return [item, ...rest];
  }
  return undefined;
}

/** Lists that share no item need one each. */
function countDisjoint(lists: readonly number[][]): number {
  const seen = new Set<number>();
  let count = 0;
  for (const list of lists) {
    if (list.some((item) => seen.has(item))) continue;
    for (const item of list) seen.add(item);
    count++;
  }
  return count;
}
