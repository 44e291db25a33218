import { Grid } from "../grid/grid";
import type { Layout } from "../grid/layout";
import type { Position } from "../grid/position";
import type { Block } from "./block";
import { Cover, type Face } from "./cover";

const NOT_NUMBERS: readonly Face[] = ["C", "F", "?", "X"];

/** What the player sees. It counts down the safe blocks, so that no move has to scan for a win. */
export class Surface {
  readonly #faces: Grid<Face>;
  #safeLeft: number;

  constructor(rows: readonly string[], layout: Layout) {
    this.#faces = new Grid(rows);
    const unsolved = NOT_NUMBERS.reduce((sum, face) => sum + this.#faces.count(face), 0);
    this.#safeLeft = unsolved - layout.mineCount();
  }

  /** Beyond the edge there is no cover, so nothing there can be opened or marked. */
  coverAt(position: Position): Cover {
    return Cover.showing(this.#faces.at(position));
  }

  show(position: Position, block: Block): void {
    this.#faces.put(position, block.face());
    if (block.isOpenAndSafe()) this.#safeLeft--;
  }

  showsMine(): boolean {
    return this.#faces.includes("X");
  }

  showsEverySafeBlock(): boolean {
    return this.#safeLeft === 0;
  }

  toRows(): string[] {
    return this.#faces.toRows();
  }
}
