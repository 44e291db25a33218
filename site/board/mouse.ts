import type { Cell } from "../../worker/contract/types";
import { plainGesture } from "./gestures";
import type { Gesture, Surface } from "./types";

const LEFT = 0;
const MIDDLE = 1;
const RIGHT = 2;
const LEFT_AND_RIGHT = 0b11;

/** Mouse events, not pointer events: only they report a second button going down. */
export function listenToMouse(surface: Surface): void {
  const { element, signal } = surface;
  /** What the next release will do. */
  let held: "plain" | "chord" | null = null;

  function heldGesture(cell: Cell | null): Gesture | null {
    if (!cell || !held) return null;
    if (held === "chord") return "chord";
    const view = surface.view();
    const gesture = plainGesture(view, cell);
    return gesture === "chord" && !view.chordOnClick ? null : gesture;
  }

  function show(event: MouseEvent): void {
    const cell = surface.cellAt(event);
    surface.press(heldGesture(cell), cell);
  }

  function down(event: MouseEvent): void {
    const cell = surface.cellAt(event);
    if (!cell || event.button > RIGHT) return;
    // No text selection, and no scrolling by the middle button.
    event.preventDefault();
    const both = (event.buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT;
    if (both || event.button === MIDDLE || (event.button === LEFT && event.shiftKey))
      held = "chord";
    else if (event.button === LEFT && !event.ctrlKey) held = "plain";
    else surface.act("mark", cell);
    show(event);
  }

  function up(event: MouseEvent): void {
    if (!held) return;
    const cell = surface.cellAt(event);
    const gesture = heldGesture(cell);
    letGo();
    if (gesture && cell) surface.act(gesture, cell);
  }

  function letGo(): void {
    held = null;
    surface.press(null, null);
  }

  element.addEventListener("mousedown", down, { signal });
  for (const unwanted of ["contextmenu", "auxclick"]) {
    element.addEventListener(unwanted, (event) => event.preventDefault(), { signal });
  }
  addEventListener("mousemove", (event) => held && show(event), { signal });
  addEventListener("mouseup", up, { signal });
  addEventListener("blur", letGo, { signal });
}
