import type { Chance } from "../../chance";
import { accept, type Outcome } from "../../outcome";
import type { Layout } from "../grid/layout";
import type { Position } from "../grid/position";
import type { Blueprint } from "./blueprint";
import { type FirstOpen, KEPT_CLEAR } from "./first-open";

export interface MinePlacer {
  place(blueprint: Blueprint, start: Position): Outcome<Layout>;
}

export class RandomPlacer implements MinePlacer {
  readonly #firstOpen: FirstOpen;
  readonly #chance: Chance;

  constructor(firstOpen: FirstOpen, chance: Chance) {
    this.#firstOpen = firstOpen;
    this.#chance = chance;
  }

  place(blueprint: Blueprint, start: Position): Outcome<Layout> {
    const keptClear = KEPT_CLEAR[this.#firstOpen];
    return accept(blueprint.scatter(this.#chance, keptClear(start, blueprint)));
  }
}

export class FixedPlacer implements MinePlacer {
  readonly #layout: Layout;

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  place(): Outcome<Layout> {
    return accept(this.#layout);
  }
}
