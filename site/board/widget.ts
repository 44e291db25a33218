import type { Cell } from "../../worker/contract/types";
import "./board.css";
import "./cells.css";
import { firstOpenCell, sameCell } from "./cells";
import { Cursor } from "./cursor";
import { allows, pressedBy } from "./gestures";
import { Grid } from "./grid";
import { listenToKeyboard } from "./keyboard";
import { listenToMouse } from "./mouse";
import { Pointers } from "./pointers";
import { listenToTouch } from "./touch";
import type { BoardView, Gesture, Note, Surface } from "./types";
import { Viewport, type Point } from "./viewport";

/** The cell to keep in sight: advice while it can be followed, or the latest move of a replay. */
function spotlightOf({ notes, input }: BoardView): Note | null {
  const kinds = input === "none" ? ["latest"] : ["safe", "guess"];
  return notes.find(({ kind }) => kinds.includes(kind)) ?? null;
}

/** The board. It draws what it is given and reports gestures; it knows no rules and no network. */
export class BoardWidget implements Surface {
  readonly #removed = new AbortController();
  readonly signal = this.#removed.signal;
  readonly #viewport = new Viewport(this.signal, (tall) => this.#view.onTurn(tall));
  readonly element = this.#viewport.element;
  readonly #grid = new Grid(this.#viewport);
  readonly #pointers = new Pointers();
  readonly #cursor = new Cursor(this.#grid, this);
  #view: BoardView;
  #pressed: Note[] = [];

  constructor(parent: HTMLElement, view: BoardView) {
    this.#view = view;
    this.#viewport.field.append(this.#grid.element, this.#pointers.element);
    parent.append(this.element);
    listenToMouse(this);
    listenToTouch(this, this.#viewport);
    listenToKeyboard(this, this.#viewport, this.#cursor);
  }

  show(view: BoardView): void {
    const spotlight = spotlightOf(view);
    const moved = !sameCell(spotlight, spotlightOf(this.#view));
    this.#view = view;
    if (this.#grid.draw(view)) this.#cursor.place(firstOpenCell(view.rows));
    this.#viewport.arrange(view.rows.length, view.rows[0]?.length ?? 0, view.cellSize);
    this.#takeInput(view);
    this.#pointers.draw(view.pointers);
    this.#drawNotes();
    if (spotlight && moved) this.#bringIntoView(spotlight);
  }

  remove(): void {
    this.#removed.abort();
    this.element.remove();
  }

  view(): BoardView {
    return this.#view;
  }

  cellAt(point: Point): Cell | null {
    return this.#viewport.cellAt(point);
  }

  press(gesture: Gesture | null, cell: Cell | null): void {
    const pressing = gesture && cell && allows(this.#view, gesture, cell);
    const cells = pressing ? pressedBy(gesture, cell, this.#view.rows) : [];
    this.#pressed = cells.map((each) => ({ ...each, kind: "pressed" }));
    this.#drawNotes();
  }

  act(gesture: Gesture, cell: Cell): void {
    if (allows(this.#view, gesture, cell)) this.#view.onGesture(gesture, cell);
    this.#cursor.focus(cell);
    this.#view.onPoint(cell);
  }

  /** A new game or the end of a pause removes what had the focus; the board takes it over. */
  #takeInput({ input, autofocus }: BoardView): void {
    const before = this.element.dataset.input;
    if (input === before) return;
    this.element.dataset.input = input;
    const awoke = before === undefined ? autofocus : before === "none";
    if (awoke && document.activeElement === document.body) this.#cursor.adoptFocus();
  }

  #drawNotes(): void {
    this.#grid.note([...this.#view.notes, ...this.#pressed]);
  }

  #bringIntoView(cell: Cell): void {
    const target = this.#grid.at(cell);
    if (target) this.#viewport.reveal(target);
  }
}
