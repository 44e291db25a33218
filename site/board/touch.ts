import type { Cell } from "../../core/contract/types";
import { element as make } from "./dom";
import { allows, plainGesture } from "./gestures";
import type { InputTarget } from "./types";
import type { Point, Viewport } from "./viewport";

/** How far a finger may drift and still be tapping. */
const SLOP_PX = 10;

/** A finger that is lifted points nowhere, once the others have had time to see the tap. */
const POINT_LASTS_MS = 600;

interface Tap {
  cell: Cell;
  start: Point;
  holdTimer?: number;
}

const distance = (one: Point, other: Point) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

function spanOf({ touches }: TouchEvent): { gap: number; middle: Point } | null {
  const [one, other] = touches;
  if (!one || !other) return null;
  const middle = {
    clientX: (one.clientX + other.clientX) / 2,
    clientY: (one.clientY + other.clientY) / 2,
  };
  return { gap: Math.max(distance(one, other), 1), middle };
}

/** A ring wider than the finger that hides the cell. */
function showCue({ clientX, clientY }: Point): void {
  const cue = make("hold-cue");
  cue.style.left = `${clientX}px`;
  cue.style.top = `${clientY}px`;
  document.body.append(cue);
  setTimeout(() => cue.remove(), 500);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
}

/** Taps, long presses and pinches. Panning is the browser's own scrolling. */
export function listenToTouch(board: InputTarget, viewport: Viewport): void {
  const { element, signal } = board;
  // One for each finger, since fast thumbs overlap.
  const taps = new Map<number, Tap>();
  let lifted: number | undefined;
  let pinch: { sizePerGap: number; middle: Point } | null = null;

  function drop(finger: number): Tap | undefined {
    const tap = taps.get(finger);
    clearTimeout(tap?.holdTimer);
    taps.delete(finger);
    board.press(null, null);
    return tap;
  }

  const dropAll = () => [...taps.keys()].forEach(drop);

  function begin(touch: Touch, alone: boolean): void {
    const cell = board.cellAt(touch);
    if (!cell) return;
    const view = board.view();
    const gesture = plainGesture(view, cell);
    const tap: Tap = { cell, start: { clientX: touch.clientX, clientY: touch.clientY } };
    taps.set(touch.identifier, tap);
    board.press(gesture, cell);
    if (!alone || gesture === "chord" || !allows(view, "mark", cell)) return;
    tap.holdTimer = setTimeout(() => {
      drop(touch.identifier);
      board.act("mark", cell);
      showCue(tap.start);
    }, view.holdMs);
  }

  function start(event: TouchEvent): void {
    const span = spanOf(event);
    pinch = span && { sizePerGap: viewport.cellSize() / span.gap, middle: span.middle };
    for (const tap of taps.values()) clearTimeout(tap.holdTimer);
    // A touch that cannot be cancelled is one that stops a scroll.
    if (!event.cancelable) return;
    for (const touch of event.changedTouches) begin(touch, !span);
  }

  function move(event: TouchEvent): void {
    const slid = [...event.changedTouches].some((touch) => {
      const tap = taps.get(touch.identifier);
      return tap && distance(tap.start, touch) > SLOP_PX;
    });
    if (slid) dropAll();
    const span = spanOf(event);
    if (!span || !pinch) return;
    if (event.cancelable) event.preventDefault();
    if (taps.size > 1) return;
    dropAll();
    viewport.zoom(pinch.sizePerGap * span.gap, pinch.middle, span.middle);
    pinch.middle = span.middle;
  }

  function end(event: TouchEvent): void {
    // Otherwise the browser follows up with mouse events, or zooms on a double tap.
    if (event.cancelable) event.preventDefault();
    pinch = null;
    for (const touch of event.changedTouches) {
      const tap = drop(touch.identifier);
      if (tap) board.act(plainGesture(board.view(), tap.cell), tap.cell);
    }
    clearTimeout(lifted);
    lifted = setTimeout(() => board.view().onPoint(null), POINT_LASTS_MS);
  }

  const options = { signal, passive: false };
  element.addEventListener("touchstart", start, options);
  element.addEventListener("touchmove", move, options);
  element.addEventListener("touchend", end, options);
  element.addEventListener("touchcancel", dropAll, options);
}
