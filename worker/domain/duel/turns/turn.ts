export type Seat = 0 | 1;

export const opponentOf = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** When something happened, and by whom. */
export interface Stamp {
  readonly turn: number;
  readonly fighter: Seat;
}

/** One fighter's half of a numbered turn. */
export class Turn {
  static readonly FIRST = new Turn(1, 0);

  readonly #number: number;
  readonly #seat: Seat;

  private constructor(number: number, seat: Seat) {
    this.#number = number;
    this.#seat = seat;
  }

  static of({ turn, fighter }: Stamp): Turn {
    return new Turn(turn, fighter);
  }

  next(): Turn {
    return new Turn(this.#number + this.#seat, opponentOf(this.#seat));
  }

  belongsTo(seat: Seat): boolean {
    return this.#seat === seat;
  }

  toStamp(): Stamp {
    return { turn: this.#number, fighter: this.#seat };
  }
}
