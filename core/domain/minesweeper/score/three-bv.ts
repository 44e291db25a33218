import type { Cell } from "../board/cell";
import { isNumber } from "../board/face";
import type { Faces } from "../board/faces";
import type { Layout } from "../board/layout";
import type { Change } from "../board/rows";
import { onlyOnce, type Spread } from "../board/spread";

/** The cells that one perfect click accounts for: a region of zeros, or a lone number. */
type Task = readonly Change[];

export class ThreeBV {
  readonly #tasks: readonly Task[];

  private constructor(tasks: readonly Task[]) {
    this.#tasks = tasks;
  }

  /** Plays a perfect game: first the zeros, then whatever they left covered. */
  static of(layout: Layout, spread: Spread): ThreeBV {
    const claim = onlyOnce((cell) => layout.isSafeAt(cell));
    const open = (cell: Cell) => spread.openFrom([cell], layout, claim);
    const regions = layout.zeros().map((zero) => open(zero).filter(([, , face]) => face === "0"));
    const loneNumbers = layout.safeCells().map(open);
    return new ThreeBV([...regions, ...loneNumbers].filter((task) => task.length > 0));
  }

  total(): number {
    return this.#tasks.length;
  }

  solvedOn(faces: Faces): number {
    const isOpen = ([row, column]: Change) => isNumber(faces.at({ row, column }));
    return this.#tasks.filter((task) => task.every(isOpen)).length;
  }
}
