import { nextMark } from "../../contract/next-mark";
import { Board } from "../../domain/minesweeper/board/board";
import type { Cell } from "../../domain/minesweeper/board/cell";
import { canMark } from "../../domain/minesweeper/board/face";
import { Layout } from "../../domain/minesweeper/board/layout";
import type { Change, Rows } from "../../domain/minesweeper/board/rows";
import { Spread } from "../../domain/minesweeper/board/spread";
import { isOver } from "../../domain/minesweeper/game/game";
import { type Status, Tally } from "../../domain/minesweeper/game/tally";
import { dimensionsOf } from "../mines";
import type { Click } from "./replay";

type Act = Pick<Click, "action" | "row" | "column">;

/**
 * What lies over each cell of a replay. A mouse event means nothing without it: a right press
 * flags or unflags, and events after the end are no clicks.
 */
export class Covers {
  readonly height: number;
  readonly width: number;
  readonly #untouched: string;
  #board: Board;
  #tally: Tally;

  constructor(layout: Rows, lives = 1) {
    const size = dimensionsOf(layout);
    ({ height: this.height, width: this.width } = size);
    this.#board = Board.covering(Layout.restore(layout));
    this.#tally = Tally.of({ ...size, lives }, this.#faces);
    this.#untouched = this.#faces[0] ?? "";
  }

  get status(): Status {
    return this.#tally.status();
  }

  get isStarted(): boolean {
    return this.status !== "ready";
  }

  get isUntouched(): boolean {
    return !this.isStarted && this.#faces.every((row) => row === this.#untouched);
  }

  get isOver(): boolean {
    return isOver(this);
  }

  at(cell: Cell): string {
    return this.#board.faceAt(cell);
  }

  isOpen(cell: Cell): boolean {
    const face = this.at(cell);
    return face !== "" && !canMark(face);
  }

  nextMark(cell: Cell, questionMarks: boolean): Click["action"] {
    return nextMark(this.at(cell), questionMarks);
  }

  /** Whether a click asks for a mark that the cell can take and does not have. */
  needsMark(click: Act): boolean {
    return click.action !== "open" && click.action !== "chord" && this.#changesBy(click).length > 0;
  }

  play(click: Act): void {
    const changes = this.#changesBy(click);
    if (changes.length === 0) return;
    this.#tally = this.#tally.after(changes, this.#board);
    this.#board = this.#board.after(changes);
  }

  get #faces(): Rows {
    return this.#board.toSnapshot().faces;
  }

  #changesBy({ action, row, column }: Act): Change[] {
    return action === "none" ? [] : this.#board.changesBy({ action, row, column }, Spread.WAYS[8]);
  }
}
