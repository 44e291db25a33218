import type { Chance } from "../../chance";
import type { Change } from "../../minesweeper/board/change";
import type { Position } from "../../minesweeper/grid/position";
import type { Outcome } from "../../outcome";
import type { Character } from "../character/character";

export interface Find {
  readonly found: boolean;
  readonly cells: Change[];
  /** Whether that was the last mine, so that a new board followed. */
  readonly fresh: boolean;
}

export interface MinefieldSnapshot {
  readonly layout: readonly string[];
  readonly faces: readonly string[];
  readonly canDig: boolean;
}

/** What a duel is fought on. */
export interface Ground {
  dig(digger: Character, position: Position, chance: Chance): Outcome<Find>;
  endTurn(): void;
  toSnapshot(): MinefieldSnapshot | null;
}
