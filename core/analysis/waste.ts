// The clicks of a game that did no work, and what would have done better at that moment.
import type { Cell, Move, Review } from "../contract/types";
import { Grid } from "../solver/grid";
import { MINE, OPEN, Position, SAFE } from "../solver/position";
import { deduce } from "../solver/rules";
import type { ReviewedMove } from "./review";
import { show } from "./visible";

export type Habit = keyof Review["waste"];

/** A click that changed nothing. Its version is that of the move before it. */
export interface IdleClick extends Cell {
  readonly action: string;
  readonly version: number;
}

export interface Waste extends Cell {
  readonly habit: Habit;
  /** The move that it is, or for an idle chord the move before it. */
  readonly version: number;
  readonly clicks: number;
  /** For opens: the flags and the chord that would have done. */
  readonly better: readonly Move[];
  /** For opens: the cells that were opened one by one. */
  readonly opened: readonly Cell[];
}

interface Size {
  readonly height: number;
  readonly width: number;
  readonly mines: number;
}

const NO_ADVICE = { clicks: 1, better: [], opened: [] };

export function wasteIn(
  size: Size,
  moves: readonly ReviewedMove[],
  idle: readonly IdleClick[],
): Waste[] {
  const grid = Grid.of(size.height, size.width);
  const chords = idle
    .filter(({ action }) => action === "chord")
    .map(({ version, row, column }): Waste => ({
      habit: "chords",
      version,
      row,
      column,
      ...NO_ADVICE,
    }));
  const missed = new MissedChords(Position.covered(grid, size.mines), moves).find();
  return [...missed, ...unusedFlags(grid, moves), ...chords].sort((a, b) => a.version - b.version);
}

export function totalsOf(waste: readonly Waste[]): Review["waste"] {
  const totals = { flags: 0, chords: 0, opens: 0 };
  for (const { habit, clicks } of waste) totals[habit] += clicks;
  return totals;
}

function unusedFlags(grid: Grid, moves: readonly ReviewedMove[]): Waste[] {
  const standing = new Map<number, ReviewedMove>();
  const unused = new Set<ReviewedMove>();
  for (const move of moves) {
    const cell = grid.cellAt(move.row, move.column);
    standing.delete(cell);
    if (move.action === "flag") {
      standing.set(cell, move);
      unused.add(move);
    }
    if (move.action !== "chord") continue;
    for (const step of grid.around) unused.delete(standing.get(cell + step) ?? move);
  }
  return Array.from(unused, ({ version, row, column }) => ({
    habit: "flags",
    version,
    row,
    column,
    ...NO_ADVICE,
  }));
}

/**
 * Follows a game, and at each open looks for a chord that one number or two had already made safe,
 * and that takes fewer clicks than the player went on to spend on its cells.
 */
class MissedChords {
  readonly #known: Position;
  readonly #moves: readonly ReviewedMove[];
  /** The cells that the player is yet to open by a click each, and no chord has been found for. */
  readonly #toOpen: Set<number>;
  /** For each cell, the version of its last flag. */
  readonly #flaggedAt: Map<number, number>;
  /** Flags, and mines that were hit. */
  readonly #marked = new Set<number>();
  /** Flags that an earlier piece of advice has paid for. */
  readonly #advised = new Set<number>();

  constructor(known: Position, moves: readonly ReviewedMove[]) {
    this.#known = known;
    this.#moves = moves;
    const those = (action: string) => moves.filter((move) => move.action === action);
    this.#toOpen = new Set(those("open").map((move) => this.#cellOf(move)));
    this.#flaggedAt = new Map(those("flag").map((move) => [this.#cellOf(move), move.version]));
  }

  find(): Waste[] {
    return this.#moves.flatMap((move) => {
      const found = move.action === "open" ? this.#bestChordFor(move) : [];
      this.#follow(move);
      return found;
    });
  }

  #cellOf({ row, column }: Cell): number {
    return this.#known.grid.cellAt(row, column);
  }

  #follow(move: ReviewedMove): void {
    for (const [row, column, symbol] of move.cells) {
      const cell = this.#cellOf({ row, column });
      show(this.#known, cell, symbol);
      this.#advised.delete(cell);
      if (symbol === "F" || symbol === "X") this.#marked.add(cell);
      else this.#marked.delete(cell);
    }
  }

  #bestChordFor(move: ReviewedMove): Waste[] {
    const { grid, states } = this.#known;
    const cell = this.#cellOf(move);
    if (!this.#toOpen.has(cell)) return [];
    deduce(this.#known);
    if (states[cell] !== SAFE) return [];
    const [best] = [...grid.around]
      .flatMap((step) => this.#chordAt(cell + step, move.version))
      .sort((one, other) => other.saved - one.saved || one.flags.length - other.flags.length);
    if (!best || best.saved <= 0) return [];
    for (const opened of best.opened) this.#toOpen.delete(opened);
    for (const flag of best.flags) this.#advised.add(flag);
    const at = (each: number): Cell => {
      const [row, column] = grid.placeOf(each);
      return { row, column };
    };
    const better: Move[] = [
      ...best.flags.map((flag): Move => ({ action: "flag", ...at(flag) })),
      { action: "chord", ...at(best.number) },
    ];
    const opened = best.opened.map(at);
    return [
      { habit: "opens", version: move.version, ...at(cell), clicks: best.saved, better, opened },
    ];
  }

  #chordAt(number: number, version: number) {
    const { grid, states, masks } = this.#known;
    if (states[number] !== OPEN || masks[number] !== 0) return [];
    const around = [...grid.around].map((step) => number + step);
    const mines = around.filter((cell) => states[cell] === MINE);
    const safe = around.filter((cell) => states[cell] === SAFE);
    if (safe.some((cell) => this.#marked.has(cell))) return [];
    const flags = mines.filter((mine) => !this.#marked.has(mine));
    // A flag that the player put there later anyway is no click more.
    const extra = flags.filter(
      (flag) => !this.#advised.has(flag) && (this.#flaggedAt.get(flag) ?? 0) < version,
    );
    const opened = safe.filter((cell) => this.#toOpen.has(cell));
    return [{ number, flags, opened, saved: opened.length - extra.length - 1 }];
  }
}
