import { mapped, type Outcome } from "../../outcome";
import { Board } from "../board/board";
import type { Spread } from "../board/spread";
import type { Layout } from "../grid/layout";
import type { Position } from "../grid/position";
import { Blueprint, type Dimensions } from "./blueprint";
import type { MinePlacer } from "./placers";

/** Makes a board in two steps, since a player may mark it before the first open lays its mines. */
export class Generator {
  readonly #blueprint: Blueprint;
  readonly #placer: MinePlacer;

  private constructor(blueprint: Blueprint, placer: MinePlacer) {
    this.#blueprint = blueprint;
    this.#placer = placer;
  }

  static of(dimensions: Dimensions, placer: MinePlacer): Outcome<Generator> {
    return mapped(Blueprint.of(dimensions), (blueprint) => new Generator(blueprint, placer));
  }

  blankBoard(spread: Spread): Board {
    return Board.covering(this.#blueprint.blank(), spread);
  }

  generate(start: Position): Outcome<Layout> {
    return this.#placer.place(this.#blueprint, start);
  }
}
