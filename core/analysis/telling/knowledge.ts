import { standsForMine } from "../../domain/minesweeper/board/face";
import { MINE, OPEN, OUTSIDE, type Position, UNDECIDED } from "../../solver/position";
import { patternOf } from "../../solver/proof/patterns";
import type { Place } from "../proof";
import { positionOf, type Visible } from "../visible";
import type { Clue, Link } from "./link";

/** What the player has been shown so far. It hands out one `Place` for each cell. */
export class Knowledge {
  readonly #visible: Visible;
  readonly #position: Position;
  readonly #places: Place[];

  static of(visible: Visible): Knowledge {
    return new Knowledge(visible, positionOf(visible), []);
  }

  private constructor(visible: Visible, position: Position, places: Place[]) {
    this.#visible = visible;
    this.#position = position;
    this.#places = places;
  }

  clone(): Knowledge {
    return new Knowledge(this.#visible, this.#position.clone(), this.#places);
  }

  /** What a clone or a look at every cell costs, in a budget's steps. */
  get weight(): number {
    return 200 + this.#position.grid.length;
  }

  get minesLeft(): number {
    return this.#position.minesLeft;
  }

  own(place: Place): Place {
    return this.#placeOf(this.#cellOf(place));
  }

  isInDoubt(place: Place): boolean {
    return this.#position.states[this.#cellOf(place)] === UNDECIDED;
  }

  cellsInDoubt(): Place[] {
    return this.#position.cellsIn(UNDECIDED).map((cell) => this.#placeOf(cell));
  }

  /** The numbers that still touch a cell in doubt. */
  numbers(): Place[] {
    return this.#position.clues().map((cell) => this.#placeOf(cell));
  }

  clueAt(place: Place): Clue {
    const position = this.#position;
    const cell = this.#cellOf(place);
    const isCovered = (state?: number) => state !== OPEN && state !== OUTSIDE;
    return {
      place,
      value: Number(this.#visible.board[place[0]]![place[1]]),
      covered: position.grid.around.filter((step) => isCovered(position.states[cell + step]))
        .length,
      needs: position.needs[cell]!,
      cells: position.undecidedAround(cell).map((each) => this.#placeOf(each)),
    };
  }

  cluesAt(places: readonly Place[]): Clue[] {
    return places.map((place) => this.clueAt(place)).filter(({ cells }) => cells.length > 0);
  }

  patternOf(numbers: readonly Place[]): string | null {
    const cells = numbers.map((place) => this.#cellOf(place));
    return patternOf(this.#position, cells);
  }

  /** How the mines left differ from the counter, which trusts every flag and knows no proof. */
  reckoning(): { counter: number; found: number; doubted: Place[]; left: number } {
    const { grid, states, minesLeft: left } = this.#position;
    let found = 0;
    const doubted: Place[] = [];
    this.#visible.board.forEach((symbols, row) => {
      for (let column = 0; column < symbols.length; column++) {
        const isMine = states[grid.cellAt(row, column)] === MINE;
        if (symbols[column] === "F" && !isMine) doubted.push(this.own([row, column]));
        if (isMine && !standsForMine(symbols[column]!)) found++;
      }
    });
    return { counter: left + found - doubted.length, found, doubted, left };
  }

  learn({ mines, safe }: Pick<Link, "mines" | "safe">): this {
    for (const mine of mines) if (this.isInDoubt(mine)) this.#position.markMine(this.#cellOf(mine));
    for (const cell of safe) if (this.isInDoubt(cell)) this.#position.markSafe(this.#cellOf(cell));
    return this;
  }

  #cellOf([row, column]: Place): number {
    return this.#position.grid.cellAt(row, column);
  }

  #placeOf(cell: number): Place {
    return (this.#places[cell] ??= this.#position.grid.placeOf(cell));
  }
}
