import type { Cell } from "../../core/contract/types";
import { whenIdle } from "../offline/idle";
import "./board.css";
import "./cells.css";
import { firstOpenCell } from "./cells";
import { Cursor } from "./cursor";
import { allows, pressedBy } from "./gestures";
import { Tiles } from "./tiles";
import { isTyping, listenToKeyboard } from "./keyboard";
import { listenToMouse } from "./mouse";
import type * as Later from "./later/later";
import type { BoardView, Gesture, Means, Note, InputTarget } from "./types";
import { Viewport, type Point } from "./viewport";

let later: typeof Later | undefined;

/** The cells to keep in sight, the most important last. */
function spotlightOf({ notes, input, staysPut }: BoardView): Note[] {
  const kinds = ["because", ...(input === "none" ? ["latest"] : ["safe", "guess"])];
  const chief = kinds.flatMap((wanted) => notes.find(({ kind }) => kind === wanted) ?? []);
  if (staysPut || chief.length === 0) return [];
  return [...notes.filter(({ kind }) => kind !== "pressed"), chief.at(-1)!];
}

/** The board. It draws what it is given and reports gestures; it knows no rules and no network. */
export class BoardWidget implements InputTarget {
  readonly #removed = new AbortController();
  readonly signal = this.#removed.signal;
  readonly #viewport = new Viewport(this.signal, () => this.#view);
  readonly element = this.#viewport.element;
  readonly #tiles = new Tiles(this.#viewport);
  readonly #cursor = new Cursor(this.#tiles, this);
  readonly #resizes = new ResizeObserver(() => this.#keepInSight());
  #view: BoardView;
  #pressed: Note[] = [];
  #spotlight: Note[] = [];
  #pointers: Later.Pointers | undefined;
  #touch: { show(): void } | undefined;

  constructor(parent: HTMLElement, view: BoardView) {
    this.#view = view;
    this.#viewport.field.append(this.#tiles.element);
    parent.append(this.element);
    listenToMouse(this);
    listenToKeyboard(this, this.#viewport, this.#cursor);
    whenIdle(() => this.#loadLater());
    this.#resizes.observe(this.element);
    if (navigator.maxTouchPoints > 0) void this.#loadTouch();
    this.element.addEventListener("touchstart", () => this.#loadTouch(), { passive: true });
  }

  show(view: BoardView): void {
    const before = JSON.stringify(this.#spotlight);
    this.#spotlight = spotlightOf(view);
    this.#view = view;
    const rows = later && view.settings.dimSettled ? later.withSettled(view.rows) : view.rows;
    if (this.#tiles.draw({ ...view, rows }, this.#cursor.cell()))
      this.#cursor.place(firstOpenCell(view.rows));
    this.#viewport.arrange();
    this.#takeInput(view);
    this.#pointers?.draw(view.pointers);
    if (view.odds || view.notes.length > 0 || /[^C]/.test(view.rows.join("")))
      void this.#loadLater();
    this.#drawNotes();
    this.#touch?.show();
    if (JSON.stringify(this.#spotlight) !== before) this.#keepInSight();
  }

  remove(): void {
    this.#removed.abort();
    this.#resizes.disconnect();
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

  act(gesture: Gesture, cell: Cell, by?: Means): void {
    if (allows(this.#view, gesture, cell)) this.#view.onGesture(gesture, cell, by);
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

  #keepInSight(): void {
    this.#viewport.showClipping();
    if (this.#spotlight.length === 0) return;
    this.#viewport.reveal(this.#spotlight);
    this.#viewport.reveal(this.#spotlight.slice(-1));
  }

  /** A load that fails is tried again at the next drawing. */
  async #loadLater(): Promise<void> {
    if (this.#pointers) return;
    const loaded = await import("./later/later").catch(() => undefined);
    if (!loaded || this.#pointers || this.signal.aborted) return;
    later = loaded;
    this.#pointers = new later.Pointers(this.#viewport.field);
    this.show(this.#view);
  }

  /** Until it has come, the browser turns a tap into a click. */
  async #loadTouch(): Promise<void> {
    if (this.#touch) return;
    const loaded = await import("./touch/touch").catch(() => undefined);
    if (!loaded || this.signal.aborted) return;
    this.#touch ??= loaded.addTouch(this, this.#viewport);
    this.#keepInSight();
  }
}
