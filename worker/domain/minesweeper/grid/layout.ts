import { Content } from "./content";
import { Grid } from "./grid";
import type { Position } from "./position";
import type { Size } from "./size";

const MINE = "*";
const SAFE = ".";
type Ground = typeof MINE | typeof SAFE;

/** Where the mines lie. It never changes. */
export class Layout {
  readonly #size: Size;
  readonly #ground: Grid<Ground>;

  private constructor(ground: Grid<Ground>) {
    this.#size = ground.size();
    this.#ground = ground;
  }

  static fromRows(rows: readonly string[]): Layout {
    return new Layout(new Grid(rows));
  }

  static withMines(size: Size, mines: readonly Position[]): Layout {
    const ground = Grid.filled<Ground>(size, SAFE);
    for (const mine of mines) ground.put(mine, MINE);
    return new Layout(ground);
  }

  hasMineAt(position: Position): boolean {
    return this.#ground.at(position) === MINE;
  }

  contentAt(position: Position): Content {
    if (this.hasMineAt(position)) return Content.MINE;
    return Content.counting(position.neighbours().filter((near) => this.hasMineAt(near)));
  }

  isZeroAt(position: Position): boolean {
    const content = this.contentAt(position);
    return content.isZero();
  }

  positions(): Position[] {
    return this.#size.positions();
  }

  mineCount(): number {
    return this.#ground.count(MINE);
  }

  toRows(): string[] {
    return this.#ground.toRows();
  }
}
