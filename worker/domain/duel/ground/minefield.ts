import type { Chance } from "../../chance";
import { Board } from "../../minesweeper/board/board";
import type { Change } from "../../minesweeper/board/change";
import { Spread } from "../../minesweeper/board/spread";
import type { Position } from "../../minesweeper/grid/position";
import { accept, type Outcome, refuse } from "../../outcome";
import type { Character } from "../character/character";
import { Mana } from "../character/mana";
import { FIELD, minesLeftOn, shownAsFound } from "./field";
import type { Find, Ground, MinefieldSnapshot } from "./ground";

const MANA_A_MINE = Mana.of(1);
const DONE_DIGGING = refuse(
  "cannot_dig",
  "You dug a safe cell, which ends your digging for this turn.",
);
const ALREADY_DUG = refuse("cannot_dig", "That cell is already dug. Dig a covered one.");

const freshBoard = (chance: Chance) => Board.covering(FIELD.scatter(chance, []), Spread.of(8));

/** A Minesweeper board on which a mine is a prize. */
export class Minefield implements Ground {
  #board: Board;
  #canDig: boolean;

  private constructor(board: Board, canDig: boolean) {
    this.#board = board;
    this.#canDig = canDig;
  }

  static fresh(chance: Chance): Minefield {
    return new Minefield(freshBoard(chance), true);
  }

  static restore({ layout, faces, canDig }: MinefieldSnapshot): Minefield {
    return new Minefield(Board.restore({ layout, faces, spread: 8 }), canDig);
  }

  dig(digger: Character, position: Position, chance: Chance): Outcome<Find> {
    if (!this.#canDig) return DONE_DIGGING;
    if (!this.#board.canOpen(position)) return ALREADY_DUG;
    const cells = this.#board.changesAt(this.#board.open(position)).map(shownAsFound);
    const found = cells.some(([, , face]) => face === "F");
    this.#canDig = found;
    return accept(found ? this.#reward(digger, cells, chance) : { found, cells, fresh: false });
  }

  endTurn(): void {
    this.#canDig = true;
  }

  toSnapshot(): MinefieldSnapshot {
    const { layout, faces } = this.#board.toSnapshot();
    return { layout, faces, canDig: this.#canDig };
  }

  #reward(digger: Character, cells: Change[], chance: Chance): Find {
    digger.gain(MANA_A_MINE);
    const fresh = minesLeftOn(this.toSnapshot()) === 0;
    if (fresh) this.#board = freshBoard(chance);
    return { found: true, cells, fresh };
  }
}
