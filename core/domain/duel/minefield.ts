import { Board, type BoardSnapshot } from "../minesweeper/board/board";
import type { Cell } from "../minesweeper/board/cell";
import { FLAG, HIT } from "../minesweeper/board/face";
import { type Change, countIn } from "../minesweeper/board/rows";
import { Spread } from "../minesweeper/board/spread";
import { Blueprint } from "../minesweeper/laying/blueprint";
import type { Random } from "../random";
import { ok, type Result, refused, trusted } from "../result";
import { allowsDigging, type Find, type LogEntry } from "./log";
import { MINEFIELD } from "./terms";

export interface MinefieldSnapshot extends BoardSnapshot {
  readonly canDig: boolean;
}

const { 8: EIGHT_WAYS } = Spread.WAYS;
const BLUEPRINT = trusted(Blueprint.of(MINEFIELD));
const DONE = refused("cannot_dig", "You dug a safe cell, which ends your digging for this turn.");
const ALREADY_DUG = refused("cannot_dig", "That cell is already dug. Dig a covered one.");

/** To a board, a found mine is one that was hit. To the fighters it is flagged. */
export const asFound = (faces: string): string => faces.replaceAll(HIT, FLAG);

export const minesLeftOn = ({ layout, faces }: BoardSnapshot): number =>
  countIn(layout, "*") - countIn(faces, HIT);

/** A Minesweeper board on which a mine is a prize. */
export class Minefield {
  readonly #board: Board;
  readonly #canDig: boolean;

  private constructor(board: Board, canDig: boolean) {
    this.#board = board;
    this.#canDig = canDig;
  }

  static fresh(random: Random): Minefield {
    return new Minefield(Board.covering(BLUEPRINT.scatter(random, [])), true);
  }

  static restore(snapshot: MinefieldSnapshot): Minefield {
    return new Minefield(Board.restore(snapshot), snapshot.canDig);
  }

  findAt({ row, column }: Cell): Result<Find> {
    if (!this.#canDig) return DONE;
    const opened = this.#opening({ row, column });
    if (opened.length === 0) return ALREADY_DUG;
    const found = opened.some(([, , face]) => face === HIT);
    const cells = opened.map(([down, across, face]): Change => [down, across, asFound(face)]);
    const fresh = found && minesLeftOn(this.#board.toSnapshot()) === 1;
    return ok({ action: "dig", row, column, found, cells, fresh });
  }

  after(entry: LogEntry, random: Random): Minefield {
    if (entry.action === "dig" && entry.fresh) return Minefield.fresh(random);
    const opened = entry.action === "dig" ? this.#opening(entry) : [];
    return new Minefield(this.#board.after(opened), allowsDigging(entry));
  }

  toSnapshot(): MinefieldSnapshot {
    return { ...this.#board.toSnapshot(), canDig: this.#canDig };
  }

  #opening({ row, column }: Cell): Change[] {
    return this.#board.changesBy({ action: "open", row, column }, EIGHT_WAYS);
  }
}
