import type { Cell } from "../../../core/contract/types";
import { buzz } from "../../sound/buzz";
import { element as make } from "../dom";
import { allows, plainGesture } from "../gestures";
import type { InputTarget } from "../types";
import type { Point, Viewport } from "../viewport";
import { meaningOfHold, meaningOfTap } from "./meanings";
import type { Steering } from "./steering";

/** A flung board that has moved this recently is still gliding. */
const GLIDE_GAP_MS = 100;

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

/** A thumb that rests on the switch is no part of a pinch. */
function spanOf({ touches, currentTarget }: TouchEvent): { gap: number; middle: Point } | null {
  const [one, other] = [...touches].filter(({ target }) =>
    (currentTarget as Node).contains(target as Node),
  );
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
}

/** Taps, long presses and pinches. Panning, with its momentum, is the browser's own scrolling. */
export function listenToFingers(board: InputTarget, viewport: Viewport, steering: Steering): void {
  const { element, signal } = board;
  // One for each finger, since fast thumbs overlap.
  const taps = new Map<number, Tap>();
  let lifted: number | undefined;
  let pinch: { sizePerGap: number; middle: Point; hasZoomed?: boolean } | null = null;
  /** Whether the last touch panned, so that what scrolls after it is its glide. */
  let hasSlid = false;
  let glidedAt = -Infinity;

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
    const view = board.view();
    // A touch that began on a board out of play must not act if play resumes under it.
    if (!cell || (view.input === "none" && !steering.isLooking())) return;
    const tap: Tap = { cell, start: { clientX: touch.clientX, clientY: touch.clientY } };
    taps.set(touch.identifier, tap);
    if (steering.isLooking()) return;
    board.press(plainGesture(view, cell), cell);
    const hold = alone && meaningOfHold(view, cell);
    if (!hold) return;
    tap.holdTimer = setTimeout(() => {
      drop(touch.identifier);
      board.act(hold, cell, "finger");
      showCue(tap.start);
      buzz();
    }, view.settings.holdMs);
  }

  function finish({ cell, start }: Tap): void {
    if (steering.isLooking()) return steering.closeIn(start);
    const view = board.view();
    const meanings = meaningOfTap(view, cell);
    for (const [gesture, target] of meanings) board.act(gesture, target, "finger");
    if (meanings[0]?.[0] === "mark" && allows(view, "mark", cell)) buzz();
  }

  function start(event: TouchEvent): void {
    endPinch();
    hasSlid = false;
    const span = spanOf(event);
    pinch = span && { sizePerGap: viewport.cellSize() / span.gap, middle: span.middle };
    for (const tap of taps.values()) clearTimeout(tap.holdTimer);
    // A touch that stops a glide plays nothing. Chromium says so by making it uncancellable.
    if (!event.cancelable || event.timeStamp - glidedAt < GLIDE_GAP_MS) return;
    for (const touch of event.changedTouches) begin(touch, !span);
  }

  function endPinch(): void {
    if (pinch?.hasZoomed) viewport.keepZoom();
    pinch = null;
  }

  function move(event: TouchEvent): void {
    const slid = [...event.changedTouches].some((touch) => {
      const tap = taps.get(touch.identifier);
      return tap && distance(tap.start, touch) > SLOP_PX;
    });
    if (slid) dropAll();
    const span = spanOf(event);
    if (!span && taps.size === 0) hasSlid = true;
    if (!span || !pinch) return;
    if (event.cancelable) event.preventDefault();
    if (taps.size > 1) return;
    dropAll();
    viewport.zoom(pinch.sizePerGap * span.gap, pinch.middle, span.middle);
    pinch.middle = span.middle;
    pinch.hasZoomed = true;
  }

  function end(event: TouchEvent): void {
    // Otherwise the browser follows up with mouse events, or zooms on a double tap.
    if (event.cancelable) event.preventDefault();
    endPinch();
    if (hasSlid) glidedAt = event.timeStamp;
    for (const touch of event.changedTouches) {
      const tap = drop(touch.identifier);
      if (tap) finish(tap);
    }
    clearTimeout(lifted);
    lifted = setTimeout(() => board.view().onPoint(null), POINT_LASTS_MS);
  }

  function glide({ timeStamp }: Event): void {
    if (hasSlid && timeStamp - glidedAt < GLIDE_GAP_MS) glidedAt = timeStamp;
  }

  viewport.scroller.addEventListener("scroll", glide, { signal });
  const options = { signal, passive: false };
  element.addEventListener("touchstart", start, options);
  element.addEventListener("touchmove", move, options);
  element.addEventListener("touchend", end, options);
  element.addEventListener("touchcancel", () => (dropAll(), endPinch()), options);
}
