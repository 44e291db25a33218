import type { Rows } from "../../../core/domain/minesweeper/board/rows";
import { element } from "../dom";
import type { Viewport } from "../viewport";
import { workIn } from "./work";

const COLOURS = { done: "#efe8d6", covered: "#17697a", work: "#ff6a13", hit: "#d42a1e" };
/** In the canvas's pixels: its longer side, and the least that one last cell is drawn. */
const SIDE = 200;
const LEAST_DOT = 8;

/** The board in small: what is done, where work remains, and a frame round what is in sight. */
export class BoardMap {
  readonly element = element("map");
  readonly #canvas = document.createElement("canvas");
  readonly #frame = element("map-frame");
  readonly #viewport: Viewport;
  #drawn: { rows: Rows; tall: boolean } | undefined;

  constructor(viewport: Viewport) {
    this.#viewport = viewport;
    this.element.append(this.#canvas, this.#frame);
  }

  draw(rows: Rows): void {
    const tall = this.#viewport.isTall();
    if (rows !== this.#drawn?.rows || tall !== this.#drawn.tall) this.#paint(rows, tall);
    this.#drawn = { rows, tall };
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.#viewport.scroller;
    const { style } = this.#frame;
    style.width = `${(100 * clientWidth) / scrollWidth}%`;
    style.height = `${(100 * clientHeight) / scrollHeight}%`;
    style.transform = `translate(${(100 * scrollLeft) / clientWidth}%, ${(100 * scrollTop) / clientHeight}%)`;
  }

  #paint(rows: Rows, tall: boolean): void {
    const height = rows.length;
    const width = rows[0]?.length ?? 1;
    const scale = Math.ceil(SIDE / Math.max(height, width));
    const canvas = this.#canvas;
    canvas.width = scale * (tall ? height : width);
    canvas.height = scale * (tall ? width : height);
    this.element.style.setProperty("--shape", String(canvas.width / canvas.height));
    this.element.classList.toggle(
      "of-large",
      this.#viewport.field.querySelector(".large") !== null,
    );
    const pen = canvas.getContext("2d");
    if (!pen) return;
    if (tall) pen.setTransform(0, scale, scale, 0, 0, 0);
    else pen.scale(scale, scale);

    const fillRuns = (glyphs: RegExp, colour: string) => {
      pen.fillStyle = colour;
      rows.forEach((text, row) => {
        for (const run of text.matchAll(glyphs)) pen.fillRect(run.index, row, run[0].length, 1);
      });
    };
    fillRuns(/.+/g, COLOURS.done);
    fillRuns(/[C?*]+/g, COLOURS.covered);
    const dot = Math.max(1, LEAST_DOT / scale);
    const inset = (1 - dot) / 2;
    pen.fillStyle = COLOURS.work;
    for (const { row, column } of workIn(rows)) pen.fillRect(column + inset, row + inset, dot, dot);
    fillRuns(/X+/g, COLOURS.hit);
  }
}
