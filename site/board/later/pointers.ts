import { element } from "../dom";
import type { Pointer } from "../types";

/** The other players' pointers, which glide from cell to cell. */
export class Pointers {
  readonly element = element("pointers");
  readonly #drawn = new Map<string, HTMLElement>();

  constructor(parent: HTMLElement) {
    parent.append(this.element);
    this.element.setAttribute("aria-hidden", "true");
  }

  draw(pointers: readonly Pointer[]): void {
    for (const [id, drawn] of this.#drawn) {
      if (pointers.some((pointer) => pointer.id === id)) continue;
      drawn.remove();
      this.#drawn.delete(id);
    }
    for (const { id, hue, row, column } of pointers) {
      const drawn = this.#drawn.get(id) ?? this.element.appendChild(element("pointer"));
      this.#drawn.set(id, drawn);
      drawn.style.cssText = `--hue:${hue};--row:${row};--column:${column}`;
    }
  }
}
