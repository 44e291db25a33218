import type { Chance } from "../domain/chance";
import { Layout } from "../domain/minesweeper/grid/layout";
import type { Position } from "../domain/minesweeper/grid/position";
import type { Blueprint } from "../domain/minesweeper/laying/blueprint";
import type { MinePlacer } from "../domain/minesweeper/laying/placers";
import { accept, type Outcome, refuse } from "../domain/outcome";
import { noGuessLayout } from "./no-guess";

/** Lays a board that logic alone finishes, or refuses: it never falls back to an ordinary one. */
export class NoGuessPlacer implements MinePlacer {
  readonly #chance: Chance;

  constructor(chance: Chance) {
    this.#chance = chance;
  }

  place(blueprint: Blueprint, start: Position): Outcome<Layout> {
    const dimensions = blueprint.toDimensions();
    const rows = noGuessLayout(dimensions, start.toCoordinates(), this.#chance);
    if (rows) return accept(Layout.fromRows(rows));
    const { height, width, mines } = dimensions;
    return refuse(
      "no_guess_impossible",
      `No no-guess board of height ${height} and width ${width} with ${mines} mines was found from this cell. Try fewer mines.`,
    );
  }
}
