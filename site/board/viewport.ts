import type { Cell } from "../../core/contract/types";
import { clamp, element } from "./dom";
import { fit, type Fit, sizeFor, zoomNameFor } from "./fit";
import type { BoardView } from "./types";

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
  /** Called when what is in sight has changed. */
  onMove = () => {};
  readonly #view: () => BoardView;
  #height = 0;
  #width = 0;
  #arranged = "";
  #fitted: Fit = { tall: false, size: 0, whole: 0 };
  /** A size that is not the remembered one: in a pinch, or for a look at the whole board. */
  #passingSize = 0;
  #size = 0;

  constructor(signal: AbortSignal, view: () => BoardView) {
    this.#view = view;
    this.scroller.append(this.field);
    this.element.append(this.scroller);
    this.scroller.addEventListener("scroll", () => this.showClipping(), { signal });
    this.scroller.addEventListener("wheel", (event) => this.#wheel(event), {
      signal,
      passive: false,
    });
    addEventListener("resize", () => this.#fit(), { signal });
  }

  /** Whether rows are drawn as columns, as a wide board is on an upright phone. */
  isTall(): boolean {
    return this.#fitted.tall;
  }

  fitted(): Fit {
    return this.#fitted;
  }

  cellSize(): number {
    return this.#size;
  }

  arrange(): void {
    const { rows, settings } = this.#view();
    this.#height = rows.length;
    this.#width = rows[0]?.length ?? 0;
    const { cellSize, zoom, smallZoom } = settings;
    const arranged = [this.#height, this.#width, cellSize, zoom, smallZoom].join();
    if (arranged === this.#arranged) return;
    this.#arranged = arranged;
    this.#passingSize = 0;
    this.#fit();
  }

  /** In columns and rows, whichever way up they are drawn. */
  spotAt({ clientX, clientY }: Point): [across: number, down: number] {
    const { left, top } = this.#origin();
    const [x, y] = [(clientX - left) / this.#size, (clientY - top) / this.#size];
    return this.isTall() ? [y, x] : [x, y];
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
      overlaps(this.isTall() ? row : column, scrollLeft, clientWidth) &&
      overlaps(this.isTall() ? column : row, scrollTop, clientHeight);
  }

  /** Gives the cells a size for now (0 for their usual one), and brings `from` to `to`. */
  resize(size: number, from: Point, to: Point = from): void {
    const before = this.#origin();
    const across = (from.clientX - before.left) / this.#size;
    const down = (from.clientY - before.top) / this.#size;
    this.#passingSize = size;
    this.#fit();
    const after = this.#origin();
    this.scroller.scrollBy(
      after.left + across * this.#size - to.clientX,
      after.top + down * this.#size - to.clientY,
    );
  }

  zoom(size: number, from: Point, to?: Point): void {
    this.resize(clamp(Math.round(size), ZOOMED.least, ZOOMED.most), from, to);
  }

  /** A zoom back to the usual size is no zoom, and fits the next board and window again. */
  keepZoom(): void {
    const { settings, onZoom } = this.#view();
    const isUsual = this.#size === (settings.cellSize || this.#fitted.size);
    onZoom({ [zoomNameFor(this.#fitted)]: isUsual ? 0 : this.#size });
  }

  zoomBy(pixels: number, around: Point): void {
    this.zoom(this.#size + pixels, around);
    this.keepZoom();
  }

  /** Centres these cells if they are not all in sight, leaving the page where it is. */
  reveal(cells: readonly Cell[]): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const scrollFor = (axis: keyof Cell, start: number, length: number) => {
      const places = cells.map((cell) => cell[axis] * this.#size + this.field.clientTop);
      const first = Math.min(...places);
      const last = Math.max(...places) + this.#size;
      return first >= start && last <= start + length ? start : (first + last - length) / 2;
    };
    this.scroller.scrollTo(
      scrollFor(this.isTall() ? "row" : "column", scrollLeft, clientWidth),
      scrollFor(this.isTall() ? "column" : "row", scrollTop, clientHeight),
    );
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
    this.zoomBy(-Math.sign(event.deltaY) * clamp(Math.abs(event.deltaY) / 4, 1, 4), event);
  }

  /** The stylesheet says how much room there is, through the scroller's greatest size. */
  #fit(): void {
    const style = getComputedStyle(this.scroller);
    const rim = 2 * this.field.clientTop;
    const room = {
      across: parseFloat(style.maxWidth) - rim,
      down: parseFloat(style.maxHeight) - rim,
      least: +style.getPropertyValue("--least-cell"),
    };
    const wasTall = this.isTall();
    const upright = matchMedia("(orientation: portrait)").matches;
    this.#fitted = fit(this.#height, this.#width, room, upright);
    if (this.isTall() !== wasTall) this.#view().onTurn(!wasTall);
    this.#size = this.#passingSize || sizeFor(this.#fitted, this.#view().settings);
    this.element.style.setProperty("--cell", `${this.#size}px`);
    this.element.classList.toggle("tall", this.isTall());
    this.showClipping();
  }

  showClipping(): void {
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
    this.onMove();
  }
}
