import type { Cell } from "../../core/contract/types";
import { clamp, element } from "./dom";
import { fit } from "./fit";

const ZOOMED = { least: 12, most: 72 };

export interface Point {
  clientX: number;
  clientY: number;
}

/** The window onto the cells: their size, which way up they are drawn, and the scrolling. */
export class Viewport {
  readonly element = element("board");
  readonly scroller = element("scroller");
  /** Holds the grid and whatever floats over it. */
  readonly field = element("field");
  readonly #onTurn: (tall: boolean) => void;
  #height = 0;
  #width = 0;
  #chosenSize = 0;
  #zoomedSize = 0;
  #size = 0;
  #tall = false;

  constructor(signal: AbortSignal, onTurn: (tall: boolean) => void) {
    this.#onTurn = onTurn;
    this.scroller.append(this.field);
    this.element.append(this.scroller);
    this.scroller.addEventListener("scroll", () => this.#showClipping(), { signal });
    this.scroller.addEventListener("wheel", (event) => this.#wheel(event), {
      signal,
      passive: false,
    });
    addEventListener("resize", () => this.#fit(), { signal });
  }

  /** Whether rows are drawn as columns, as a wide board is on an upright phone. */
  isTall(): boolean {
    return this.#tall;
  }

  cellSize(): number {
    return this.#size;
  }

  arrange(height: number, width: number, chosenSize: number): void {
    if (height === this.#height && width === this.#width && chosenSize === this.#chosenSize) return;
    [this.#height, this.#width, this.#chosenSize, this.#zoomedSize] = [
      height,
      width,
      chosenSize,
      0,
    ];
    this.#fit();
  }

  /** In columns and rows, whichever way up they are drawn. */
  spotAt({ clientX, clientY }: Point): [across: number, down: number] {
    const { left, top } = this.#origin();
    const [x, y] = [(clientX - left) / this.#size, (clientY - top) / this.#size];
    return this.#tall ? [y, x] : [x, y];
  }

  cellAt({ clientX, clientY }: Point): Cell | null {
    const seen = this.scroller.getBoundingClientRect();
    const [x, y] = [clientX - seen.left, clientY - seen.top];
    if (x < 0 || y < 0 || x >= this.scroller.clientWidth || y >= this.scroller.clientHeight)
      return null;
    const [across, down] = this.spotAt({ clientX, clientY });
    const [row, column] = [Math.floor(down), Math.floor(across)];
    const inside = row >= 0 && row < this.#height && column >= 0 && column < this.#width;
    return inside ? { row, column } : null;
  }

  /** A test of whether a cell is within the scrolled window as it now stands. */
  sight(): (cell: Cell) => boolean {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const overlaps = (place: number, start: number, length: number) =>
      (place + 2) * this.#size > start && place * this.#size < start + length;
    return ({ row, column }) =>
      overlaps(this.#tall ? row : column, scrollLeft, clientWidth) &&
      overlaps(this.#tall ? column : row, scrollTop, clientHeight);
  }

  /** Sets the cells' size, and brings the spot that was under `from` to `to`. */
  zoom(size: number, from: Point, to: Point = from): void {
    const before = this.#origin();
    const across = (from.clientX - before.left) / this.#size;
    const down = (from.clientY - before.top) / this.#size;
    this.#zoomedSize = clamp(Math.round(size), ZOOMED.least, ZOOMED.most);
    this.#fit();
    const after = this.#origin();
    this.scroller.scrollBy(
      after.left + across * this.#size - to.clientX,
      after.top + down * this.#size - to.clientY,
    );
  }

  /** Centres a cell that is out of sight, leaving the page where it is. */
  reveal(cell: HTMLElement): void {
    const seen = this.scroller.getBoundingClientRect();
    const { left, top, right, bottom } = cell.getBoundingClientRect();
    if (left >= seen.left && top >= seen.top && right <= seen.right && bottom <= seen.bottom)
      return;
    this.scroller.scrollBy(left - seen.left - seen.width / 2, top - seen.top - seen.height / 2);
  }

  /** Where the first cell begins, inside the rim. */
  #origin(): { left: number; top: number } {
    const { left, top } = this.field.getBoundingClientRect();
    return { left: left + this.field.clientLeft, top: top + this.field.clientTop };
  }

  #wheel(event: WheelEvent): void {
    // A trackpad's pinch arrives as the wheel with Ctrl.
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.zoom(
      this.#size - Math.sign(event.deltaY) * clamp(Math.abs(event.deltaY) / 4, 1, 4),
      event,
    );
  }

  /** The stylesheet says how much room there is, through the scroller's greatest size. */
  #fit(): void {
    const style = getComputedStyle(this.scroller);
    const rim = 2 * this.field.clientTop;
    const room = {
      across: parseFloat(style.maxWidth) - rim,
      down: parseFloat(style.maxHeight) - rim,
    };
    const upright = matchMedia("(orientation: portrait)").matches;
    const { tall, size } = fit(this.#height, this.#width, room, upright);
    if (tall !== this.#tall) this.#onTurn((this.#tall = tall));
    this.#size = this.#zoomedSize || this.#chosenSize || size;
    this.element.style.setProperty("--cell", `${this.#size}px`);
    this.element.classList.toggle("tall", this.#tall);
    this.#showClipping();
  }

  #showClipping(): void {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.scroller;
    const hidden = {
      left: scrollLeft,
      top: scrollTop,
      right: scrollWidth - clientWidth - scrollLeft,
      bottom: scrollHeight - clientHeight - scrollTop,
    };
    const sides = Object.entries(hidden).filter(([, pixels]) => pixels > 2);
    this.element.dataset.clipped = sides.map(([side]) => side).join(" ");
  }
}
