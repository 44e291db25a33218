import { type Chance, drawFrom } from "../../chance";
import { andThen, mapped, type Outcome, refuse } from "../../outcome";
import { wholeNumber } from "../../whole-number";
import { Layout } from "../grid/layout";
import type { Coordinates, Position } from "../grid/position";
import { type Sides, Size } from "../grid/size";

export interface Dimensions extends Sides {
  readonly mines: number;
}

const TOO_SMALL = "height 1 and width 1 leave no room for a mine and a safe cell.";

/** A size and a number of mines that make a playable board. */
export class Blueprint {
  readonly #size: Size;
  readonly #mines: number;

  private constructor(size: Size, mines: number) {
    this.#size = size;
    this.#mines = mines;
  }

  static of(dimensions: Dimensions): Outcome<Blueprint> {
    return andThen(Size.of(dimensions), (size) => {
      if (size.cellCount() === 1) return refuse("invalid_request", TOO_SMALL);
      const mines = wholeNumber("mines", dimensions.mines, [1, size.cellCount() - 1]);
      return mapped(mines, (count) => new Blueprint(size, count));
    });
  }

  positionAt(coordinates: Coordinates): Outcome<Position> {
    return this.#size.positionAt(coordinates);
  }

  canKeepClear(positions: readonly Position[]): boolean {
    const onBoard = positions.filter((position) => this.#size.contains(position));
    return this.#mines + onBoard.length <= this.#size.cellCount();
  }

  scatter(chance: Chance, keptClear: readonly Position[]): Layout {
    const isAllowed = (position: Position) => !keptClear.some((clear) => clear.equals(position));
    const allowed = this.#size.positions().filter(isAllowed);
    return Layout.withMines(this.#size, drawFrom(allowed, this.#mines, chance));
  }

  blank(): Layout {
    return Layout.withMines(this.#size, []);
  }

  toDimensions(): Dimensions {
    return { ...this.#size.toSides(), mines: this.#mines };
  }
}
