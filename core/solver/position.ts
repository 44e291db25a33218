import { CellStack } from "./cell-stack";
import type { Grid } from "./grid";
import { firstDirection } from "./masks";

export const OUTSIDE = 0;
export const UNDECIDED = 1;
/** Known to hold a mine. */
export const MINE = 2;
/** Known to hold none, but its number is not known. */
export const SAFE = 3;
export const OPEN = 4;

/** What a player knows of a board. Each change updates only the eight cells round it. */
export class Position {
  readonly grid: Grid;
  readonly states: Uint8Array;
  /** For each cell, the mask of its undecided neighbours. */
  readonly masks: Uint8Array;
  /** For each cell, its number (0 until it is open) less the known mines round it. */
  readonly needs: Int8Array;
  /** Numbers that have changed since the rules last looked at them alone. */
  readonly changed: CellStack;
  /** Numbers that have changed since the rules last compared them with those nearby. */
  readonly uncompared: CellStack;
  /** Cells proved safe, for a player to take and open. */
  readonly provedSafe: CellStack;
  undecided = 0;
  /** Mines among the undecided cells. */
  minesLeft = 0;
  /** Cells in the state `SAFE`. */
  unopened = 0;

  static covered(grid: Grid, mines: number): Position {
    const position = new Position(grid);
    const { states, masks } = position;
    const { cells, around } = grid;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      states[cell] = UNDECIDED;
      for (let direction = 0; direction < 8; direction++) {
        masks[cell - around[direction]!]! |= 1 << direction;
      }
    }
    position.undecided = cells.length;
    position.minesLeft = mines;
    return position;
  }

  private constructor(grid: Grid) {
    this.grid = grid;
    this.states = new Uint8Array(grid.length);
    this.masks = new Uint8Array(grid.length);
    this.needs = new Int8Array(grid.length);
    this.changed = new CellStack(grid.length);
    this.uncompared = new CellStack(grid.length);
    this.provedSafe = new CellStack(grid.length);
  }

  clone(): Position {
    return new Position(this.grid).copyFrom(this);
  }

  /** Becomes `other`, which has the same grid, with no allocation. */
  copyFrom(other: Position): this {
    this.states.set(other.states);
    this.masks.set(other.masks);
    this.needs.set(other.needs);
    this.changed.copyFrom(other.changed);
    this.uncompared.copyFrom(other.uncompared);
    this.provedSafe.copyFrom(other.provedSafe);
    this.undecided = other.undecided;
    this.minesLeft = other.minesLeft;
    this.unopened = other.unopened;
    return this;
  }

  /** Shows the number of a cell that is undecided or safe. */
  open(cell: number, number: number): void {
    if (this.states[cell] === UNDECIDED) this.#decide(cell, 0);
    else this.unopened--;
    this.states[cell] = OPEN;
    this.needs[cell]! += number;
    this.changed.push(cell);
  }

  markSafe(cell: number): void {
    this.#decide(cell, 0);
    this.states[cell] = SAFE;
    this.unopened++;
    this.provedSafe.push(cell);
  }

  markMine(cell: number): void {
    this.#decide(cell, 1);
    this.states[cell] = MINE;
  }

  /** Follows a mine that is put on an undecided cell (1) or taken off it (-1). */
  amendAround(cell: number, change: 1 | -1): void {
    for (const clue of this.cluesAround(cell)) {
      this.needs[clue]! += change;
      this.changed.push(clue);
    }
  }

  get decided(): number {
    return this.grid.cells.length - this.undecided;
  }

  /** Whether no undecided cell is in doubt: all of them are mines, or none is. */
  get isSettled(): boolean {
    return this.minesLeft === 0 || this.minesLeft === this.undecided;
  }

  /** Whether a cell is an open number that still touches undecided cells. */
  isClue(cell: number): boolean {
    return this.states[cell] === OPEN && this.masks[cell] !== 0;
  }

  undecidedAround(cell: number): number[] {
    return this.cellsAround(cell, this.masks[cell]!);
  }

  undecidedAroundAny(cells: readonly number[]): Set<number> {
    return new Set(cells.flatMap((cell) => this.undecidedAround(cell)));
  }

  cellsAround(cell: number, directions: number): number[] {
    const cells: number[] = [];
    for (let mask = directions; mask !== 0; mask &= mask - 1) {
      cells.push(cell + this.grid.around[firstDirection(mask)]!);
    }
    return cells;
  }

  cluesAround(cell: number): number[] {
    const clues: number[] = [];
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = cell + this.grid.around[direction]!;
      if (this.isClue(neighbour)) clues.push(neighbour);
    }
    return clues;
  }

  /** The numbers that a cell is tied to through shared cells, nearest first. */
  cluesJoinedTo(cell: number): number[] {
    const clues = new Set(this.cluesAround(cell));
    for (const clue of clues) {
      for (const next of this.undecidedAround(clue)) {
        for (const other of this.cluesAround(next)) clues.add(other);
      }
    }
    return [...clues];
  }

  clues(): number[] {
    const found: number[] = [];
    for (let cell = 0; cell < this.states.length; cell++) if (this.isClue(cell)) found.push(cell);
    return found;
  }

  cellsIn(state: number): number[] {
    const found: number[] = [];
    const { states } = this;
    for (let cell = 0; cell < states.length; cell++) if (states[cell] === state) found.push(cell);
    return found;
  }

  #decide(cell: number, mines: number): void {
    const { states, masks, needs, changed } = this;
    const { around } = this.grid;
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = cell - around[direction]!;
      masks[neighbour]! &= ~(1 << direction);
      needs[neighbour]! -= mines;
      if (states[neighbour] === OPEN) changed.push(neighbour);
    }
    this.undecided--;
    this.minesLeft -= mines;
  }
}
