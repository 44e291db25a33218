import type { Cell } from "../../worker/contract/types";
import type { Cursor } from "./cursor";
import { plainGesture } from "./gestures";
import type { Gesture, Surface } from "./types";
import type { Point, Viewport } from "./viewport";

// Keys go by `code`, their place on the keyboard, so that they work with Korean input on.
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
const ZOOMS: Record<string, number> = { Equal: 4, NumpadAdd: 4, Minus: -4, NumpadSubtract: -4 };

/** Whether something is being typed or asked, so that keys and pastes are not the page's. */
export function isBusy({ target }: Event): boolean {
  const field = "textarea, select, input:not([type=checkbox], [type=radio])";
  const typing = target instanceof Element && target.matches(field);
  return typing || document.querySelector("dialog[open]") !== null;
}

export const isPageKey = (event: KeyboardEvent): boolean =>
  !event.ctrlKey && !event.metaKey && !event.altKey && !isBusy(event);

/** Where the mouse is, if it moved last. It outlives a board, as the mouse stays for the next. */
let resting: Point | null = null;

/** Keys act on the cell under the mouse or on the cursor, whichever moved last. */
export function listenToKeyboard(surface: Surface, viewport: Viewport, cursor: Cursor): void {
  const { element, signal } = surface;

  function rest(point: Point | null): void {
    resting = point;
    surface.view().onPoint(point && surface.cellAt(point));
  }

  function step(from: Cell, [down, across]: [number, number]): void {
    const [rows, columns] = viewport.isTall() ? [across, down] : [down, across];
    resting = null;
    cursor.show({ row: from.row + rows, column: from.column + columns });
    surface.view().onPoint(cursor.cell());
  }

  /** Returns whether the key meant anything here. */
  function obey({ code, repeat }: KeyboardEvent, cell: Cell): boolean {
    const [steps, gesture, zoom] = [STEPS[code], GESTURES[code], ZOOMS[code]];
    if (steps) step(cursor.isShown() ? cursor.cell() : cell, steps);
    if (zoom) viewport.zoom(viewport.cellSize() + zoom, resting ?? cursor.point());
    if (gesture && !repeat) {
      surface.act(gesture === "plain" ? plainGesture(surface.view(), cell) : gesture, cell);
    }
    return Boolean(steps ?? gesture ?? zoom);
  }

  function keyDown(event: KeyboardEvent): void {
    if (event.code === "Tab") resting = null;
    if (!isPageKey(event) || element.closest("[inert]")) return;
    const idle = document.activeElement === document.body && event.code.startsWith("Arrow");
    const focused = idle || element.contains(document.activeElement);
    const cell = (resting && surface.cellAt(resting)) ?? (focused ? cursor.cell() : null);
    if (cell && obey(event, cell)) event.preventDefault();
  }

  addEventListener("mousemove", rest, { signal });
  element.addEventListener("mouseleave", () => rest(null), { signal });
  addEventListener("keydown", keyDown, { signal });
}
