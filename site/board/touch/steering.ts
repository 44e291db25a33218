import { section } from "../../text/catalogue";
import { element } from "../dom";
import type { InputTarget } from "../types";
import type { Point, Viewport } from "../viewport";
import { BoardMap } from "./map";

const ZOOM_STEP_PX = 4;
/** Below this, a cell has no room for a gap or a number. */
const TINY_PX = 8;

const steeringText = section("steering");

function button(className: string, onClick: () => void, ...content: (Node | string)[]) {
  const made = Object.assign(document.createElement("button"), { type: "button" });
  made.className = `button ${className}`;
  made.addEventListener("click", onClick);
  made.append(...content);
  return made;
}

/** What one thumb needs to get about: the map, which shows the whole board, and the zoom. */
export class Steering {
  readonly #element = element("steering");
  readonly #caption = document.createElement("span");
  readonly #board: InputTarget;
  readonly #viewport: Viewport;
  readonly #map: BoardMap;
  readonly #buttons: Record<"whole" | "larger" | "smaller", HTMLButtonElement>;
  /** Where the closer view was, while the whole board is being looked at. */
  #leftAt: ScrollToOptions | null = null;
  #wholeSize = 0;
  #shown = "";

  constructor(board: InputTarget, viewport: Viewport) {
    this.#board = board;
    this.#viewport = viewport;
    this.#map = new BoardMap(viewport);
    this.#buttons = {
      whole: button("whole", () => this.#toggleWhole(), this.#map.element, this.#caption),
      larger: button("larger", () => this.#step(ZOOM_STEP_PX), "+"),
      smaller: button("smaller", () => this.#step(-ZOOM_STEP_PX), "−"),
    };
    this.#element.append(...Object.values(this.#buttons));
    board.element.after(this.#element);
  }

  /** The whole board is for looking: its cells are too small to hit. */
  isLooking(): boolean {
    return this.#leftAt !== null && this.#viewport.cellSize() === this.#wholeSize;
  }

  /** Ends the look at the whole board, with this spot in the middle. */
  closeIn(spot: Point): void {
    this.#leftAt = null;
    const cell = this.#board.cellAt(spot);
    this.#viewport.resize(0, spot, this.#middle());
    if (cell) this.#viewport.reveal([cell]);
  }

  show(): void {
    const { element: board } = this.#board;
    const size = this.#viewport.cellSize();
    if (!this.isLooking()) this.#leftAt = null;
    this.#map.draw(this.#board.view().rows);

    const text = steeringText();
    const next = this.isLooking() ? "back" : "whole";
    const isAllInSight = board.dataset.clipped === "" && !this.isLooking();
    // This runs in every frame of a pan, in which none of the rest changes.
    const shown = [text[next], isAllInSight, size].join();
    if (shown === this.#shown) return;
    this.#shown = shown;
    const { whole, larger, smaller } = this.#buttons;
    whole.setAttribute("aria-label", text[next]);
    larger.setAttribute("aria-label", text.larger);
    smaller.setAttribute("aria-label", text.smaller);
    whole.disabled = isAllInSight;
    smaller.disabled = board.dataset.clipped === "";
    this.#caption.textContent = text.captions[next];
    this.#element.classList.toggle("idle", isAllInSight && size === this.#viewport.fitted().size);
    board.classList.toggle("tiny", size < TINY_PX);
  }

  #toggleWhole(): void {
    const { scroller } = this.#viewport;
    const leftAt = this.#leftAt;
    this.#leftAt = leftAt ? null : { left: scroller.scrollLeft, top: scroller.scrollTop };
    this.#wholeSize = this.#sizeOfWhole();
    this.#viewport.resize(leftAt ? 0 : this.#wholeSize, this.#middle());
    if (leftAt) scroller.scrollTo(leftAt);
  }

  /** From the window as it stands, which a hint or a replay may have made smaller. */
  #sizeOfWhole(): number {
    const { scroller, field } = this.#viewport;
    const rim = 2 * field.clientTop;
    const share = Math.min(
      (scroller.clientWidth - rim) / field.clientWidth,
      (scroller.clientHeight - rim) / field.clientHeight,
    );
    return Math.max(1, Math.floor(share * this.#viewport.cellSize()));
  }

  /** No step passes over the usual size, or the one that shows the whole board. */
  #step(pixels: number): void {
    if (this.isLooking()) return this.#toggleWhole();
    const from = this.#viewport.cellSize();
    const { size, whole } = this.#viewport.fitted();
    const stops = [size, whole].map((stop) => stop - from);
    const step = stops.find((stop) => stop / pixels > 0 && stop / pixels < 1) ?? pixels;
    this.#viewport.zoomBy(step, this.#middle());
  }

  #middle(): Point {
    const { x, y, width, height } = this.#viewport.scroller.getBoundingClientRect();
    return { clientX: x + width / 2, clientY: y + height / 2 };
  }
}
