import type { Cell } from "../../core/contract/types";
import type { Cursor } from "./cursor";
import { plainGesture } from "./gestures";
import { keyOf } from "./keys";
import type { Gesture, InputTarget } from "./types";
import type { Point, Viewport } from "./viewport";

const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
const GESTURES: Record<string, Gesture | "plain"> = {
  Space: "plain",
  Enter: "plain",
  NumpadEnter: "plain",
  KeyD: "plain",
  KeyF: "mark",
  KeyC: "chord",
};
const ZOOMS: Record<string, number> = { Equal: 4, Minus: -4 };

export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=checkbox], [type=radio])");

/** Whether something is being typed or asked, so that keys and pastes are not the page's. */
export function isBusy({ target }: Event): boolean {
  return isTyping(target) || document.querySelector("dialog[open], .menu-items") !== null;
}

export const isPageKey = (event: KeyboardEvent): boolean =>
  !event.ctrlKey && !event.metaKey && !event.altKey && !isBusy(event);

/** Where the mouse is, if it moved last. It outlives a board, as the mouse stays for the next. */
let resting: Point | null = null;

/** What the mouse last pressed. The focus that this left there was not asked for. */
let clicked: Element | null = null;

/** A control that was given the focus gets its own keys, wherever the mouse is. */
export function isForControl({ code, target }: KeyboardEvent): boolean {
  const control = target instanceof Element ? target.closest("a, button, input, summary") : null;
  return control !== null && /Space|Enter/.test(code) && !control.contains(clicked);
}

/** Keys act on the cell under the mouse or on the cursor, whichever moved last. */
export function listenToKeyboard(board: InputTarget, viewport: Viewport, cursor: Cursor): void {
  const { element, signal } = board;

  function rest(point: Point | null): void {
    resting = point;
    board.view().onPoint(point && board.cellAt(point));
  }

  function step(from: Cell, [down, across]: [number, number]): void {
    const [rows, columns] = viewport.isTall() ? [across, down] : [down, across];
    resting = null;
    cursor.show({ row: from.row + rows, column: from.column + columns });
    board.view().onPoint(cursor.cell());
  }

  /** Returns whether the key meant anything here. */
  function obey(event: KeyboardEvent, cell: Cell): boolean {
    const key = keyOf(event);
    const steps = STEPS[key];
    const gesture = GESTURES[key];
    const zoom = ZOOMS[key];
    if (steps) step(cursor.isShown() ? cursor.cell() : cell, steps);
    if (zoom) viewport.zoomBy(zoom, resting ?? cursor.point());
    if (gesture && !event.repeat) {
      board.act(gesture === "plain" ? plainGesture(board.view(), cell) : gesture, cell);
    }
    return Boolean(steps ?? gesture ?? zoom);
  }

  function keyDown(event: KeyboardEvent): void {
    if (event.code === "Tab") resting = clicked = null;
    if (!isPageKey(event) || isForControl(event) || element.closest("[inert]")) return;
    const idle = document.activeElement === document.body && event.code.startsWith("Arrow");
    const focused = idle || element.contains(document.activeElement);
    const cell = (resting && board.cellAt(resting)) ?? (focused ? cursor.cell() : null);
    if (cell && obey(event, cell)) event.preventDefault();
  }

  addEventListener("mousedown", ({ target }) => (clicked = target as Element), { signal });
  addEventListener("mousemove", rest, { signal });
  element.addEventListener("mouseleave", () => rest(null), { signal });
  addEventListener("keydown", keyDown, { signal });
}
