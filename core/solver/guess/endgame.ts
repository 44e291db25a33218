// With few layouts left, plays every line to the end and takes the guess that wins the most of them.
import type { Budget } from "../budget";
import type { Position } from "../position";
import { BLAST, listLayouts } from "./layouts";

interface Option {
  /** An index into the undecided cells. */
  readonly cell: number;
  /** In how many of the layouts it is safe. */
  readonly safe: number;
}

/** Undefined if the budget runs out, or if no cell can tell anything. */
export function bestEndgameGuess(
  position: Position,
  cells: readonly number[],
  budget: Budget,
): number | undefined {
  const layouts = listLayouts(position, cells, budget);
  if (budget.isSpent) return undefined;
  const best = new Endgame(layouts, cells.length, budget).bestCell();
  return best === undefined || budget.isSpent ? undefined : cells[best];
}

/** A fixed scramble of a number to 42 bits. A set's sum of these names it, and stays exact. */
function fingerprint(index: number): number {
  const mix = (value: number) => Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  const low = mix(mix(mix(index + 1)));
  return (mix(mix(low)) >>> 22) * 2 ** 32 + (low >>> 0);
}

class Endgame {
  /** `shown[cell][layout]`. */
  readonly #shown: Uint8Array[];
  readonly #fingerprints: number[];
  /** Different orders of guesses reach the same set of layouts. */
  readonly #known = new Map<number, number>();
  readonly #budget: Budget;

  constructor(layouts: readonly Uint8Array[], cells: number, budget: Budget) {
    this.#shown = Array.from({ length: cells }, (_, cell) =>
      new Uint8Array(layouts.length).map((_zero, layout) => layouts[layout]![cell]!),
    );
    this.#fingerprints = layouts.map((_, layout) => fingerprint(layout));
    this.#budget = budget;
  }

  bestCell(): number | undefined {
    const everyLayout = this.#fingerprints.map((_, layout) => layout);
    const everyCell = this.#shown.map((_, cell) => ({ cell, safe: 0 }));
    return this.#choose(everyLayout, everyCell).cell;
  }

  /** How many of `layouts` the best play wins. */
  #wins(layouts: readonly number[], options: readonly Option[]): number {
    if (layouts.length === 1) return 1;
    let key = 0;
    for (const layout of layouts) key += this.#fingerprints[layout]!;
    let wins = this.#known.get(key);
    if (wins === undefined) this.#known.set(key, (wins = this.#choose(layouts, options).wins));
    return wins;
  }

  #choose(layouts: readonly number[], earlier: readonly Option[]): { cell?: number; wins: number } {
    const options = this.#livingOptions(layouts, earlier);
    // With nothing to learn, a player can only bet on one layout.
    if (options.length === 0 || this.#budget.isSpent) return { wins: 1 };
    let best = { cell: options[0]!.cell, wins: 0 };
    for (const option of options) {
      // A cell cannot win more layouts than it survives.
      if (option.safe <= best.wins) break;
      const wins = this.#winsAfter(option, layouts, options, best.wins);
      if (wins > best.wins) best = { cell: option.cell, wins };
      // A safe cell costs nothing, so nothing is better than opening it.
      if (option.safe === layouts.length) break;
    }
    return best;
  }

  /** The cells that can show two different numbers, safest first. A dead cell stays dead. */
  #livingOptions(layouts: readonly number[], earlier: readonly Option[]): Option[] {
    this.#budget.spend(30 + (earlier.length * (layouts.length + 8)) / 4);
    const options: Option[] = [];
    for (const { cell } of earlier) {
      const shown = this.#shown[cell]!;
      let seen = 0;
      let safe = 0;
      for (let index = 0; index < layouts.length; index++) {
        const bit = 1 << shown[layouts[index]!]!;
        seen |= bit;
        safe += 1 - (bit >> BLAST);
      }
      seen &= ~(1 << BLAST);
      if ((seen & (seen - 1)) === 0) continue;
      let place = options.length;
      for (; place > 0 && options[place - 1]!.safe < safe; place--) {
        options[place] = options[place - 1]!;
      }
      options[place] = { cell, safe };
    }
    return options;
  }

  /** Exact if it is above `toBeat`; the search stops once it cannot be. */
  #winsAfter(
    { cell, safe }: Option,
    layouts: readonly number[],
    options: readonly Option[],
    toBeat: number,
  ): number {
    this.#budget.spend(20 + 2 * layouts.length);
    const shown = this.#shown[cell]!;
    const outcomes: (number[] | undefined)[] = [];
    for (const layout of layouts) {
      if (shown[layout] !== BLAST) (outcomes[shown[layout]!] ??= []).push(layout);
    }
    let atMost = safe;
    for (const outcome of outcomes) {
      if (outcome && atMost > toBeat) atMost -= outcome.length - this.#wins(outcome, options);
    }
    return atMost;
  }
}
