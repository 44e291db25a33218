import type { Cell } from "../../core/contract/types";
import { isSameCell } from "../../core/domain/minesweeper/board/cell";
import type { Button } from "../../core/domain/minesweeper/score/clicks";
import "./board.css";
import "./cells.css";
import { firstOpenCell } from "./cells";
import { Cursor } from "./cursor";
import { allows, pressedBy } from "./gestures";
import { Tiles } from "./tiles";
import { isTyping, listenToKeyboard } from "./keyboard";
import { listenToMouse } from "./mouse";
import { Pointers } from "./pointers";
import { listenToTouch } from "./touch";
import type { BoardView, Gesture, Note, InputTarget } from "./types";
import { Viewport, type Point } from "./viewport";

/** The cell to keep in sight: advice while it can be followed, a replay's latest move, or a proof. */
function spotlightOf({ notes, input }: BoardView): Note | null {
  const kinds = input === "none" ? ["latest"] : ["safe", "guess"];
  const number = notes.find(({ kind }) => kind === "because");
  return notes.find(({ kind }) => kinds.includes(kind)) ?? number ?? null;
}

/** The board. It draws what it is given and reports gestures; it knows no rules and no network. */
export class BoardWidget implements InputTarget {
  readonly #removed = new AbortController();
  readonly signal = this.#removed.signal;
  readonly #viewport = new Viewport(this.signal, (tall) => this.#view.onTurn(tall));
  readonly element = this.#viewport.element;
  readonly #tiles = new Tiles(this.#viewport);
  readonly #pointers = new Pointers();
  readonly #cursor = new Cursor(this.#tiles, this);
  #view: BoardView;
  #pressed: Note[] = [];
  #spotlight: Note | null = null;

  constructor(parent: HTMLElement, view: BoardView) {
    this.#view = view;
    this.#viewport.field.append(this.#tiles.element, this.#pointers.element);
    parent.append(this.element);
    listenToMouse(this);
    listenToTouch(this, this.#viewport);
    listenToKeyboard(this, this.#viewport, this.#cursor);
  }

  show(view: BoardView): void {
    const spotlight = spotlightOf(view);
    const moved = !isSameCell(spotlight, this.#spotlight);
    this.#spotlight = spotlight;
    this.#view = view;
    if (this.#tiles.draw(view, this.#cursor.cell())) this.#cursor.place(firstOpenCell(view.rows));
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

  spotAt(point: Point): [number, number] {
    return this.#viewport.spotAt(point);
  }

  press(gesture: Gesture | null, cell: Cell | null): void {
    const pressing = gesture && cell && allows(this.#view, gesture, cell);
    const cells = pressing ? pressedBy(gesture, cell, this.#view.rows) : [];
    this.#pressed = cells.map((each) => ({ ...each, kind: "pressed" }));
    this.#drawNotes();
  }

  act(gesture: Gesture, cell: Cell, button?: Button): void {
    if (allows(this.#view, gesture, cell)) this.#view.onGesture(gesture, cell, button);
    this.#cursor.focus(cell);
    this.#view.onPoint(cell);
  }

  /** A new game is where the next key belongs, and the end of a pause removes what had the focus. */
  #takeInput({ input, autofocus }: BoardView): void {
    const before = this.element.dataset.input;
    if (input === before) return;
    this.element.dataset.input = input;
    const isFree = document.activeElement === document.body;
    const isWanted =
      before === undefined
        ? autofocus && !isTyping(document.activeElement)
        : before === "none" && isFree;
    if (isWanted) this.#cursor.adoptFocus();
  }

  #drawNotes(): void {
    this.#tiles.note([...this.#view.notes, ...this.#pressed]);
  }

  #bringIntoView(cell: Cell): void {
    const target = this.#tiles.at(cell);
    if (target) this.#viewport.reveal(target);
  }
}
