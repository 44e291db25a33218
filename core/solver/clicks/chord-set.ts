// A way to clear a field is just the set of numbers to chord. It costs a click for each of those,
// for each mine beside one, for each connected group of chords and openings, and for each lone
// number that no chord reaches.
import type { Field } from "./field";

/** Lists of numbers, end to end: list `n` runs from `starts[n]` to `starts[n + 1]`. */
interface Lists {
  readonly starts: Int32Array;
  readonly items: Int16Array;
}

function listsOf(lists: readonly (readonly number[])[]): Lists {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, nth) => (starts[nth + 1] = starts[nth]! + list.length));
  return { starts, items: Int16Array.from(lists.flat()) };
}

/** Its nodes are the numbers, and after them the openings, which are always chosen. */
export class ChordSet {
  /** The cell of each number. */
  readonly cells: readonly number[];
  readonly chosen: Uint8Array;
  /** The nodes that each node opens. */
  readonly #links: Lists;
  /** Counted from the cost of no chords. */
  cost = 0;
  /** The work done so far, in nodes looked at. */
  steps = 0;
  /** For each number, the cells whose price it bears on: its mines, and its lone numbers. */
  readonly #bearsOn: Lists;
  /** For each of those cells, the numbers that bear on it. */
  readonly #borneBy: Lists;
  /** What the first chord beside a cell adds: 1 for a mine to flag, -1 for a lone number. */
  readonly #prices: Int8Array;
  readonly #chordsBeside: Uint8Array;
  /** For each number, what toggling it would add, apart from the groups. */
  readonly #ownChange: Int8Array;
  readonly #chosenLinks: Int16Array;
  readonly #seenIn: Int32Array;
  readonly #reachedFrom: Uint8Array;
  readonly #queue: Int16Array;
  readonly #waiting = new Int32Array(8);
  readonly #joinedTo = new Uint8Array(8);
  #search = 0;

  constructor(field: Field) {
    const cells = field.safe.filter((cell) => !field.isZero(cell));
    const nodeOf = new Map(cells.map((cell, node) => [cell, node]));
    const borders = field.openings.map((): number[] => []);
    const borneBy = Array.from({ length: field.grid.length }, (): number[] => []);
    const lone = new Set(cells.filter((cell) => field.isLone(cell)));
    const links = cells.map((cell, node) => {
      const openings = field.openingsAround(cell);
      for (const opening of openings) borders[opening]!.push(node);
      const numbers = field.safeAround(cell).flatMap((near) => nodeOf.get(near) ?? []);
      return [...numbers, ...openings.map((opening) => cells.length + opening)];
    });
    const bearsOn = cells.map((cell, node) => {
      const numbers = [cell, ...field.safeAround(cell)].filter((near) => lone.has(near));
      const priced = [...field.minesAround(cell), ...numbers];
      for (const each of priced) borneBy[each]!.push(node);
      return priced;
    });
    const nodes = cells.length + borders.length;
    this.cells = cells;
    this.chosen = new Uint8Array(nodes).fill(1, cells.length);
    this.#links = listsOf([...links, ...borders]);
    this.#bearsOn = listsOf(bearsOn);
    this.#borneBy = listsOf(borneBy);
    this.#prices = Int8Array.from(borneBy, (_, cell) => (lone.has(cell) ? -1 : 1));
    this.#chordsBeside = new Uint8Array(field.grid.length);
    this.#ownChange = Int8Array.from(bearsOn, (priced) =>
      priced.reduce((sum, cell) => sum + this.#prices[cell]!, 1),
    );
    this.#chosenLinks = new Int16Array(nodes);
    for (const node of borders.flat()) this.#chosenLinks[node]!++;
    this.#seenIn = new Int32Array(nodes);
    this.#reachedFrom = new Uint8Array(nodes);
    this.#queue = new Int16Array(nodes);
  }

  /** Toggles a number if that adds at most `allowed` to the cost. */
  toggleWithin(node: number, allowed: number): boolean {
    const own = this.#ownChange[node]!;
    const links = this.#chosenLinks[node]!;
    const sign = this.chosen[node] ? -1 : 1;
    this.steps++;
    // A chord joins the groups beside it into one, and there is room for four at most.
    const best = links === 0 ? sign : sign > 0 ? 1 - Math.min(links, 4) : 0;
    if (own + best > allowed) return false;
    const change = own + sign * (1 - (links < 2 ? links : this.#groupsBeside(node)));
    if (change > allowed) return false;
    this.cost += change;
    this.#flip(node, sign);
    return true;
  }

  toggle(node: number): void {
    this.toggleWithin(node, Infinity);
  }

  #flip(node: number, sign: number): void {
    const { chosen } = this;
    const links = this.#links;
    const own = this.#ownChange;
    const bearsOn = this.#bearsOn;
    const borneBy = this.#borneBy;
    for (let link = links.starts[node]!; link < links.starts[node + 1]!; link++) {
      this.#chosenLinks[links.items[link]!]! += sign;
    }
    for (let at = bearsOn.starts[node]!; at < bearsOn.starts[node + 1]!; at++) {
      const cell = bearsOn.items[at]!;
      // With no other chord beside it, a cell's price falls on any number; with one, on that one.
      const others = this.#chordsBeside[cell]! - chosen[node]!;
      this.#chordsBeside[cell]! += sign;
      if (others > 1) continue;
      const price = (others === 0 ? -sign : sign) * this.#prices[cell]!;
      for (let by = borneBy.starts[cell]!; by < borneBy.starts[cell + 1]!; by++) {
        const other = borneBy.items[by]!;
        if (other !== node && chosen[other] === others) own[other]! += price;
      }
    }
    own[node] = -own[node]!;
    chosen[node]! ^= 1;
    this.steps += 10;
  }

  /** Searches from all of a node's chosen links at once, until at most one search can go on. */
  #groupsBeside(node: number): number {
    const { chosen } = this;
    const { starts, items } = this.#links;
    const seenIn = this.#seenIn;
    const reachedFrom = this.#reachedFrom;
    const queue = this.#queue;
    const waiting = this.#waiting;
    const joinedTo = this.#joinedTo;
    const search = ++this.#search;
    let length = 0;
    for (let link = starts[node]!; link < starts[node + 1]!; link++) {
      const start = items[link]!;
      if (!chosen[start]) continue;
      seenIn[start] = search;
      reachedFrom[start] = joinedTo[length] = length;
      waiting[length] = 1;
      queue[length++] = start;
    }
    let groups = length;
    for (let next = 0, running = length; running > 1; next++) {
      const from = queue[next]!;
      let group = reachedFrom[from]!;
      while (joinedTo[group] !== group) group = joinedTo[group]!;
      this.steps += (starts[from + 1]! - starts[from]! + 3) >> 2;
      for (let link = starts[from]!; link < starts[from + 1]!; link++) {
        const to = items[link]!;
        if (!chosen[to] || to === node) continue;
        if (seenIn[to] !== search) {
          seenIn[to] = search;
          reachedFrom[to] = group;
          waiting[group]!++;
          queue[length++] = to;
          continue;
        }
        let other = reachedFrom[to]!;
        while (joinedTo[other] !== other) other = joinedTo[other]!;
        if (other === group) continue;
        joinedTo[other] = group;
        waiting[group]! += waiting[other]!;
        groups--;
        running--;
      }
      if (--waiting[group]! === 0) running--;
    }
    return groups;
  }
}
