import type { Cell } from "../../worker/contract/types";
import type { Rows } from "./cells";

export type Gesture = "open" | "mark" | "chord";

/** A cell that stands out: held down, advised, a number or a mine in a proof, or the latest move. */
export interface Note extends Cell {
  kind: "pressed" | "safe" | "guess" | "because" | "mine" | "latest";
}

export interface Pointer extends Cell {
  id: string;
  name: string;
  hue: number;
}

export type Odds = readonly (readonly (number | null)[])[];

/** Everything that the board draws and obeys. */
export interface BoardView {
  rows: Rows;
  label: string;
  /** What a screen reader says of a cell. */
  describe(cell: Cell, symbol: string, chance: number | null): string;
  /** When this changes, every cell is described afresh. */
  wording: string;
  /** `dig` only opens; `none` can still be explored by keyboard. */
  input: "play" | "flag" | "dig" | "none";
  /** Takes the focus when it first shows, if nothing else has it. */
  autofocus: boolean;
  /** Draws `F` as a mine that was found. */
  foundMines: boolean;
  notes: readonly Note[];
  pointers: readonly Pointer[];
  odds: Odds | null;
  chordOnClick: boolean;
  /** In pixels; 0 fits the board to its room. */
  cellSize: number;
  holdMs: number;
  onGesture(gesture: Gesture, cell: Cell): void;
  onPoint(cell: Cell | null): void;
  /** The board has turned between wide and tall. */
  onTurn(tall: boolean): void;
}

/** What mouse, touch and keyboard need of the board. */
export interface Surface {
  readonly element: HTMLElement;
  /** Ends the listeners when the board goes. */
  readonly signal: AbortSignal;
  view(): BoardView;
  cellAt(point: { clientX: number; clientY: number }): Cell | null;
  /** Shows the cells that this gesture would open as held down. */
  press(gesture: Gesture | null, cell: Cell | null): void;
  act(gesture: Gesture, cell: Cell): void;
}
