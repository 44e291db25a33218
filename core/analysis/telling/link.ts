// A proof as it is told to a player: links that each look at one number or two.
import type { Place } from "../proof";

/** A number, with the mines that it still needs among the cells that are not yet known. */
export interface Clue {
  readonly place: Place;
  readonly value: number;
  /** How many cells round it are not open. */
  readonly covered: number;
  readonly needs: number;
  readonly cells: readonly Place[];
}

export type Bound = "exactly" | "least" | "most";

/** Cells of which only the number of mines is known. */
export interface Group {
  readonly cells: readonly Place[];
  readonly bound: Bound;
  readonly mines: number;
}

/** A group and a number overlap. What they share bounds the `rest` of the one that is `kept`. */
export interface Overlap {
  readonly kind: "overlap";
  readonly group: Group;
  readonly clue: Clue;
  readonly kept: "clue" | "group";
  readonly shared: Group;
  readonly rest: Group;
}

/** The groups need all the mines left (`least`), or leave a mine for every `loose` cell (`most`). */
export interface Sum {
  readonly kind: "sum";
  readonly bound: "least" | "most";
  readonly total: number;
  readonly left: number;
  readonly loose: readonly Place[];
}

export type Argument =
  /** The number needs all of its cells, or none of them, or can no longer be met. */
  | { readonly kind: "full" | "met" | "broken"; readonly clue: Clue }
  /** `filled` puts in the shared cells all the mines that `cleared` can take. */
  | { readonly kind: "pair"; readonly filled: Clue; readonly cleared: Clue }
  /** What a number says of its cells, or of some of them. */
  | { readonly kind: "group"; readonly clue: Clue; readonly group: Group }
  | Overlap
  /** `refuted` ends what `suppose` began, with the opposite. */
  | { readonly kind: "suppose" | "refuted"; readonly isMine: boolean }
  /** Every mine that one number shows alone. */
  | { readonly kind: "obvious" }
  /** From the counter to the mines left: less those found, plus the flags that are not proved. */
  | {
      readonly kind: "left";
      readonly counter: number;
      readonly found: number;
      readonly doubted: readonly Place[];
      readonly left: number;
    }
  | Sum
  /** `ways` is null if there are more than are shown. */
  | {
      readonly kind: "hard";
      readonly numbers: readonly Place[];
      readonly usesTotal: boolean;
      readonly ways: number | null;
    }
  | {
      readonly kind: "case";
      readonly numbers: readonly Place[];
      readonly nth: number;
      readonly laid: readonly Place[];
    }
  | { readonly kind: "always"; readonly numbers: readonly Place[] };

export interface Link {
  readonly argument: Argument;
  readonly mines: readonly Place[];
  readonly safe: readonly Place[];
  /** It holds only under the latest supposition. */
  readonly isSupposed?: boolean;
  /** In a count, the groups so far. They share no cell. */
  readonly counted?: readonly Group[];
  readonly pattern?: string | null;
}

/** A link that decides no cell. */
export const remark = (argument: Argument): Link => ({ argument, mines: [], safe: [] });

export const decidedBy = ({ mines, safe }: Pick<Link, "mines" | "safe">): Place[] => [
  ...mines,
  ...safe,
];

/** Places are compared by identity: `Knowledge` hands out one for each cell. */
export const within = (cells: readonly Place[], others: readonly Place[]): Place[] =>
  cells.filter((cell) => others.includes(cell));

export const without = (cells: readonly Place[], others: readonly Place[]): Place[] =>
  cells.filter((cell) => !others.includes(cell));

export function numbersOf({ argument }: Link): readonly Place[] {
  if (argument.kind === "pair") return [argument.filled.place, argument.cleared.place];
  if ("numbers" in argument) return argument.numbers;
  return "clue" in argument ? [argument.clue.place] : [];
}

export const letterOf = (group: number): string =>
  String.fromCharCode(65 + (group % 26)).repeat(1 + Math.floor(group / 26));

/** Whether the link's group is the latest of a count, and so gets its letter here. */
export function namesGroup({ argument, counted = [] }: Link): boolean {
  if (argument.kind === "overlap") return argument.rest === counted.at(-1);
  return argument.kind === "group" && argument.group === counted.at(-1);
}

/** Whether the link shows that a supposition cannot hold. */
export function isClash({ argument }: Link): boolean {
  if (argument.kind === "overlap") return argument.rest.mines > argument.rest.cells.length;
  if (argument.kind !== "sum") return argument.kind === "broken";
  const { bound, total, loose, left } = argument;
  return bound === "least" ? total > left : total + loose.length < left;
}
