import type { Cell } from "../../core/contract/types";
import type { Rows } from "../../core/domain/minesweeper/board/rows";
import type { Button } from "../../core/domain/minesweeper/score/clicks";
import type { Sizes } from "./fit";

export type Gesture = "open" | "mark" | "chord";

/** What made a gesture, unless it was a key. */
export type Means = Button | "finger";

interface BoardSettings extends Sizes {
  chordOnClick: boolean;
  tapToFlag: boolean;
  dimSettled: boolean;
  holdMs: number;
}

/** A cell that stands out: held down, advised, the latest move, or a part of a proof or a lesson. */
export interface Note extends Cell {
  kind:
    | "pressed"
    | "safe"
    | "guess"
    | "because"
    | "mine"
    | "latest"
    | "beside"
    | "shared"
    | "blamed"
    | "reach"
    | "group"
    | "if-mine"
    | "if-safe";
  /** Printed in a corner. It and the stripes stay when a later note changes the kind. */
  label?: string;
  isStriped?: boolean;
}

export interface Pointer extends Cell {
  id: string;
  hue: number;
}

type Odds = readonly (readonly (number | null)[])[];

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
  /** Takes the focus when it first shows, unless something is being typed. */
  autofocus: boolean;
  /** Draws `F` as a mine that was found. */
  foundMines: boolean;
  notes: readonly Note[];
  pointers: readonly Pointer[];
  odds: Odds | null;
  /** Draws the notes without bringing them into sight. */
  staysPut: boolean;
  settings: BoardSettings;
  onGesture(gesture: Gesture, cell: Cell, by?: Means): void;
  onZoom(change: Partial<Sizes>): void;
  /** A left click that asks for nothing, as when it is let go beside the board. */
  onMiss(cell: Cell): void;
  /** Where the mouse is, in cells from the first one's corner, on the board or beside it. */
  onTravel(across: number, down: number): void;
  onPoint(cell: Cell | null): void;
  /** The board has turned between wide and tall. */
  onTurn(tall: boolean): void;
}

/** What mouse, touch and keyboard need of the board. */
export interface InputTarget {
  readonly element: HTMLElement;
  /** Ends the listeners when the board goes. */
  readonly signal: AbortSignal;
  view(): BoardView;
  cellAt(point: { clientX: number; clientY: number }): Cell | null;
  spotAt(point: { clientX: number; clientY: number }): [across: number, down: number];
  /** Shows the cells that this gesture would open as held down. */
  press(gesture: Gesture | null, cell: Cell | null): void;
  act(gesture: Gesture, cell: Cell, by?: Means): void;
}
