import type { Cell } from "../../../core/contract/types";
import { countOpen } from "../cells";
import type { InputTarget } from "../types";
import type { Viewport } from "../viewport";
import { listenToFingers } from "./fingers";
import { hitIn } from "./hit";
import { readyRows } from "./ready-rows";
import { Steering } from "./steering";
import "./touch.css";
import { keepPlaceWhenTurned } from "./turning";
import { workIn } from "./work";

/** Where the last board was left, for one that carries on from it, as after an undo. */
let last: { shape: string; left: number; top: number } | undefined;

/** All that only a touch screen needs. `show` follows each drawing of the board. */
export function addTouch(board: InputTarget, viewport: Viewport): { show(): void } {
  const { scroller } = viewport;
  const steering = new Steering(board, viewport);
  const readiness = readyRows(viewport, board.signal);
  const notePlace = keepPlaceWhenTurned(viewport, board.signal);
  const shapeNow = () =>
    [board.view().rows.length, board.view().rows[0]?.length, viewport.cellSize()].join();
  let hasBegun = false;
  let frame = 0;
  let wasAtRest = false;

  /** A game may have been begun anywhere: by a race, by a friend, or yesterday. */
  function findWork(isNear: (work: Cell[]) => boolean): void {
    const { rows } = board.view();
    if (hasBegun || countOpen(rows) === 0) return;
    hasBegun = true;
    const work = workIn(rows);
    if (work.length === 0 || isNear(work)) return;
    viewport.reveal(work);
    viewport.reveal([work[work.length >> 1]!]);
  }

  /** A chord can reach past the window's edge, and sideways the result takes room from the board. */
  function fitEnding(): void {
    const { rows, staysPut } = board.view();
    const comesToRest = staysPut && !wasAtRest;
    wasAtRest = staysPut;
    if (!comesToRest) return;
    viewport.resize(0, { clientX: 0, clientY: 0 });
    const hit = hitIn(rows, viewport.sight());
    if (hit) viewport.reveal([hit]);
  }

  function show(): void {
    readiness.show();
    findWork((work) => work.some(viewport.sight()));
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      if (board.signal.aborted) return;
      fitEnding();
      notePlace();
      const place = { shape: shapeNow(), left: scroller.scrollLeft, top: scroller.scrollTop };
      last = hasBegun ? place : undefined;
      steering.show();
    });
  }

  const carriesOn = last?.shape === shapeNow() && countOpen(board.view().rows) > 0;
  if (carriesOn) scroller.scrollTo(last);
  findWork(() => carriesOn);
  viewport.onMove = show;
  listenToFingers(board, viewport, steering);
  steering.show();
  show();
  return { show };
}
