import { Board } from "../board/board";
import { Spread } from "../board/spread";
import type { Layout } from "../grid/layout";
import type { Position } from "../grid/position";

/** The blocks that one perfect click accounts for: a region of zeros, or a lone number. */
type Task = readonly Position[];

export class ThreeBV {
  readonly #tasks: readonly Task[];

  private constructor(tasks: readonly Task[]) {
    this.#tasks = tasks;
  }

  /** Plays a perfect game on a spare board: first the zeros, then whatever they left covered. */
  static of(layout: Layout): ThreeBV {
    const spare = Board.covering(layout, Spread.of(8));
    const isZero = (position: Position) => layout.isZeroAt(position);
    const safe = layout.positions().filter((position) => !layout.hasMineAt(position));
    const regions = safe.filter(isZero).map((zero) => spare.open(zero).filter(isZero));
    const loneNumbers = safe.map((position) => spare.open(position));
    return new ThreeBV([...regions, ...loneNumbers].filter((task) => task.length > 0));
  }

  total(): number {
    return this.#tasks.length;
  }

  solvedOn(board: Board): number {
    const isDone = (task: Task) => task.every((position) => board.isOpenAt(position));
    return this.#tasks.filter(isDone).length;
  }
}
