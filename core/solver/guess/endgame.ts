// With few layouts left, plays the lines to the end and takes the guess that wins the most of them.
// A set of layouts is a stretch of one list, which splitting only reorders.
import type { Budget } from "../budget";
import { firstDirection as firstBit } from "../masks";
import { BLAST, highBit, type Layouts, lowBit, MOST_CELLS } from "./layouts";

/** A set of layouts in which no safe cell tells anything, so that the player must guess. */
interface Dilemma {
  /** The cells in doubt, safest first: `MOST_CELLS` times the layouts that it survives, plus the cell. */
  readonly options: readonly number[];
  /** The same cells as bits. */
  readonly low: number;
  readonly high: number;
  /** No play wins more of the layouts. */
  atMost: number;
  isExact: boolean;
}

interface Stretch {
  readonly dilemma: Dilemma;
  readonly from: number;
  readonly to: number;
}

const survivorsOf = (option: number) => Math.floor(option / MOST_CELLS);

/** A fixed scramble of a number. The sum of these names a set, in two words. */
function scramble(value: number): number {
  let mixed = value;
  for (let round = 0; round < 3; round++) mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return mixed ^ (mixed >>> 16);
}

export class Endgame {
  readonly #layouts: Layouts;
  readonly #budget: Budget;
  readonly #order: Int32Array;
  readonly #spare: Int32Array;
  readonly #mined = new Int32Array(MOST_CELLS);
  readonly #fingerprints: Float64Array;
  /** Different orders of guesses reach the same set of layouts. */
  readonly #known = new Map<number, Dilemma>();
  readonly #width: number;

  /** After the first guess, only the `width` safest cells that can tell something are tried. */
  constructor(layouts: Layouts, budget: Budget, width: number) {
    this.#layouts = layouts;
    this.#budget = budget;
    this.#width = width;
    this.#order = new Int32Array(layouts.count).map((_, layout) => layout);
    this.#spare = new Int32Array(layouts.count);
    this.#fingerprints = new Float64Array(layouts.count).map(
      (_, layout) => (scramble(-1 - layout) >>> 20) * 2 ** 32 + (scramble(1 + layout) >>> 0),
    );
  }

  /** The first of `cells` that wins the most, among those that the budget reaches. */
  bestOf(cells: readonly number[]): { cell: number | undefined; wins: number } {
    const { count } = this.#layouts;
    const dilemma = this.#dilemmaOf(0, count);
    let best: number | undefined;
    let mostWins = 0;
    for (const cell of cells) {
      const option = dilemma.options.find((each) => each % MOST_CELLS === cell);
      if (option === undefined || survivorsOf(option) <= mostWins) continue;
      const wins = this.#winsAfter(cell, { dilemma, from: 0, to: count }, mostWins);
      if (this.#budget.isSpent) break;
      if (wins > mostWins) [best, mostWins] = [cell, wins];
    }
    return { cell: best, wins: mostWins };
  }

  /** Lowers `atMost` until it is exact, or no more than `toBeat`. */
  #search(stretch: Stretch, toBeat: number): void {
    const { dilemma } = stretch;
    if (dilemma.isExact || dilemma.atMost <= toBeat) return;
    // With nothing to learn, a player can still bet on one layout.
    let best = 1;
    let tried = 0;
    for (const option of dilemma.options) {
      const bar = Math.max(best, toBeat);
      if (survivorsOf(option) <= bar) {
        best = Math.max(best, survivorsOf(option));
        break;
      }
      const wins = this.#winsAfter(option % MOST_CELLS, stretch, bar);
      best = Math.max(best, wins);
      if (wins > 0) tried++;
      if (best >= dilemma.atMost || tried >= this.#width || this.#budget.isSpent) break;
    }
    dilemma.atMost = best;
    dilemma.isExact = best > toBeat;
  }

  /** Exact if it is above `toBeat`, and otherwise no less than the truth. 0 for a dead cell. */
  #winsAfter(cell: number, { dilemma, from, to }: Stretch, toBeat: number): number {
    if (!this.#tells(cell, from, to)) return 0;
    const stuck: Stretch[] = [];
    let atMost = this.#open(cell, from, to, dilemma.low, dilemma.high, stuck);
    for (const each of stuck) atMost += each.dilemma.atMost;
    if (atMost <= toBeat) return atMost;
    stuck.sort((one, other) => other.to - other.from - (one.to - one.from));
    for (const each of stuck) {
      const others = atMost - each.dilemma.atMost;
      this.#search(each, toBeat - others);
      atMost = others + each.dilemma.atMost;
      if (atMost <= toBeat || this.#budget.isSpent) break;
    }
    return atMost;
  }

  /** Whether a cell can show two different numbers. */
  #tells(cell: number, from: number, to: number): boolean {
    const shown = this.#layouts.shownBy(cell);
    const order = this.#order;
    let first = BLAST;
    for (let place = from; place < to; place++) {
      const number = shown[order[place]!]!;
      if (first === BLAST) first = number;
      else if (number !== first && number !== BLAST) return true;
    }
    this.#budget.spend((to - from) / 4);
    return false;
  }

  /**
   * Opens a cell, and then every covered cell (`low` and `high`) that becomes safe. Gives the wins
   * that need no search, and adds the rest to `stuck`.
   */
  #open(
    cell: number,
    from: number,
    to: number,
    low: number,
    high: number,
    stuck: Stretch[],
  ): number {
    const ends = this.#split(cell, from, to);
    const lowLeft = low & ~lowBit(cell);
    const highLeft = high & ~highBit(cell);
    let wins = 0;
    for (let number = 0, start = from; number < BLAST; start = ends[number++]!) {
      const end = ends[number]!;
      if (end - start === 1) wins++;
      else if (end > start) wins += this.#openSafeCells(start, end, lowLeft, highLeft, stuck);
    }
    return wins;
  }

  #openSafeCells(from: number, to: number, low: number, high: number, stuck: Stretch[]): number {
    const layouts = this.#layouts;
    const order = this.#order;
    let lowSafe = low;
    let highSafe = high;
    for (let place = from; place < to; place++) {
      lowSafe &= ~layouts.low[order[place]!]!;
      highSafe &= ~layouts.high[order[place]!]!;
    }
    while ((lowSafe | highSafe) !== 0) {
      const cell = lowSafe === 0 ? 32 + firstBit(highSafe) : firstBit(lowSafe);
      if (this.#tells(cell, from, to)) return this.#open(cell, from, to, low, high, stuck);
      lowSafe &= ~lowBit(cell);
      highSafe &= ~highBit(cell);
      low &= ~lowBit(cell);
      high &= ~highBit(cell);
    }
    if (to - from === 2) return 1;
    stuck.push({ dilemma: this.#dilemmaOf(from, to), from, to });
    return 0;
  }

  /** Sorts a stretch by what a cell shows, and tells where each number ends. */
  #split(cell: number, from: number, to: number): number[] {
    this.#budget.spend(10 + (to - from));
    const shown = this.#layouts.shownBy(cell);
    const order = this.#order;
    const spare = this.#spare;
    const ends = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let place = from; place < to; place++) ends[shown[(spare[place] = order[place]!)]!]!++;
    for (let number = 0, start = from; number <= BLAST; number++) {
      const size = ends[number]!;
      ends[number] = start;
      start += size;
    }
    for (let place = from; place < to; place++)
      order[ends[shown[spare[place]!]!]!++] = spare[place]!;
    return ends;
  }

  #dilemmaOf(from: number, to: number): Dilemma {
    let key = 0;
    for (let place = from; place < to; place++) key += this.#fingerprints[this.#order[place]!]!;
    let dilemma = this.#known.get(key);
    if (dilemma === undefined) this.#known.set(key, (dilemma = this.#survey(from, to)));
    return dilemma;
  }

  #survey(from: number, to: number): Dilemma {
    const size = to - from;
    this.#budget.spend(60 + 2 * size);
    const low = this.#countMines(this.#layouts.low, 0, from, to);
    const high = this.#layouts.cells > 32 ? this.#countMines(this.#layouts.high, 32, from, to) : 0;
    const options: number[] = [];
    for (let cell = this.#layouts.cells - 1; cell >= 0; cell--) {
      if (((low & lowBit(cell)) | (high & highBit(cell))) === 0) continue;
      const option = (size - this.#mined[cell]!) * MOST_CELLS + cell;
      let place = options.length;
      for (; place > 0 && options[place - 1]! < option; place--)
        options[place] = options[place - 1]!;
      options[place] = option;
    }
    const safest = options.find((option) => this.#tells(option % MOST_CELLS, from, to));
    if (safest === undefined) return { options, low, high, atMost: 1, isExact: true };
    return { options, low, high, atMost: survivorsOf(safest), isExact: false };
  }

  /** Counts the mines of each cell in doubt within one word, and gives those cells. */
  #countMines(words: Int32Array, firstCell: number, from: number, to: number): number {
    const order = this.#order;
    const mined = this.#mined;
    const model = words[order[from]!]!;
    let inDoubt = 0;
    for (let place = from; place < to; place++) inDoubt |= words[order[place]!]! ^ model;
    for (let rest = inDoubt; rest !== 0; rest &= rest - 1) mined[firstCell + firstBit(rest)] = 0;
    for (let place = from; place < to; place++) {
      for (let rest = words[order[place]!]! & inDoubt; rest !== 0; rest &= rest - 1) {
        mined[firstCell + firstBit(rest)]!++;
      }
    }
    return inDoubt;
  }
}
