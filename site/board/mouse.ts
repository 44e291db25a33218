import type { Cell } from "../../core/contract/types";
import { canMark } from "../../core/domain/minesweeper/board/face";
import { glyphAt } from "../../core/domain/minesweeper/board/rows";
import { plainGesture } from "./gestures";
import type { Gesture, InputTarget } from "./types";

const LEFT = 0;
const MIDDLE = 1;
const RIGHT = 2;
const LEFT_AND_RIGHT = 0b11;

/** Mouse events, not pointer events: only they report a second button going down. */
export function listenToMouse(board: InputTarget): void {
  const { element, signal } = board;
  /** What the next release will do. */
  let held: "plain" | "chord" | null = null;
  /** Where the press began. */
  let origin: Cell | null = null;
  /** A right press that marked nothing is a click only if it does not become a chord. */
  let futile: Cell | null = null;

  function heldGesture(cell: Cell | null): Gesture | null {
    if (!cell || !held) return null;
    if (held === "chord") return "chord";
    const view = board.view();
    const gesture = plainGesture(view, cell);
    return gesture === "chord" && !view.settings.chordOnClick ? null : gesture;
  }

  function show(event: MouseEvent): void {
    const cell = board.cellAt(event);
    board.press(heldGesture(cell), cell);
  }

  function down(event: MouseEvent): void {
    const cell = board.cellAt(event);
    if (!cell || event.button > RIGHT) return;
    // No text selection, and no scrolling by the middle button.
    event.preventDefault();
    // A press that began on a board out of play must not act if play resumes under it.
    if (board.view().input === "none") return;
    const both = (event.buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT;
    if (both || event.button === MIDDLE || (event.button === LEFT && event.shiftKey))
      held = "chord";
    else if (event.button === LEFT && !event.ctrlKey) held = "plain";
    else if (canMark(glyphAt(board.view().rows, cell))) board.act("mark", cell, "right");
    else futile = cell;
    origin = cell;
    show(event);
  }

  function up(event: MouseEvent): void {
    // On Linux the release of the middle button would paste the selection.
    if (event.button === MIDDLE) event.preventDefault();
    const [cell, was, idle] = [board.cellAt(event), held, futile];
    const gesture = heldGesture(cell);
    letGo();
    if (gesture && cell) board.act(gesture, cell, was === "chord" ? "chord" : "left");
    else if (was === "plain" && origin) board.view().onMiss(cell ?? origin);
    else if (idle && !was) board.act("mark", idle, "right");
  }

  function move(event: MouseEvent): void {
    board.view().onTravel(...board.spotAt(event));
    if (held) show(event);
  }

  function letGo(): void {
    held = futile = null;
    board.press(null, null);
  }

  element.addEventListener("mousedown", down, { signal });
  for (const unwanted of ["contextmenu", "auxclick"]) {
    element.addEventListener(unwanted, (event) => event.preventDefault(), { signal });
  }
  addEventListener("mousemove", move, { signal });
  addEventListener("mouseup", (event) => (held ?? futile) && up(event), { signal });
  addEventListener("blur", letGo, { signal });
}
