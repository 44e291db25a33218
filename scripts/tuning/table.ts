// A game in progress, on mines that can be moved.
import { Budget } from "../../core/solver/budget";
import { Grid } from "../../core/solver/grid";
import { computeOdds, markProved } from "../../core/solver/odds/odds";
import { OPEN, Position, UNDECIDED } from "../../core/solver/position";
import { deduce } from "../../core/solver/rules";
import { placesIn } from "../../test/solver/boards";

export const unlimited = () => new Budget(Infinity);

export class Table {
  static from(layout) {
    const grid = Grid.of(layout.length, layout[0].length);
    const mined = new Uint8Array(grid.length);
    for (const [row, column] of placesIn(layout)) {
      mined[grid.cellAt(row, column)] = Number(layout[row][column] === "*");
    }
    const position = Position.covered(
      grid,
      mined.reduce((sum, mine) => sum + mine),
    );
    position.markSafe(grid.cellAt(0, 0));
    return new Table(position, mined);
  }

  constructor(position, mined) {
    this.position = position;
    this.mined = mined;
  }

  clone() {
    return new Table(this.position.clone(), this.mined.slice());
  }

  numberOf(cell) {
    const { around } = this.position.grid;
    let number = 0;
    for (let direction = 0; direction < 8; direction++)
      number += this.mined[cell + around[direction]];
    return number;
  }

  /** Opens all that can be proved safe, and gives the odds for a guess. Null if the game is won. */
  advance() {
    const { position } = this;
    const { provedSafe } = position;
    for (;;) {
      while (provedSafe.size > 0) {
        const cell = provedSafe.pop();
        position.open(cell, this.numberOf(cell));
      }
      deduce(position);
      if (provedSafe.size > 0) continue;
      if (position.isSettled) return null;
      const odds = computeOdds(position, unlimited());
      markProved(position, odds);
      if (provedSafe.size === 0) return position.isSettled ? null : odds;
    }
  }

  /** Names what the player sees. */
  get key() {
    const { states, needs, minesLeft } = this.position;
    let [one, other] = [minesLeft, 0];
    for (let cell = 0; cell < states.length; cell++) {
      if (states[cell] !== UNDECIDED && !this.position.isClue(cell)) continue;
      const seen = 16 * cell + (states[cell] === OPEN ? needs[cell] : 15);
      one = Math.imul(one ^ seen ^ (one >>> 15), 0x2c1b3c6d);
      other = Math.imul(other + seen + (other >>> 13), 0x297a2d39);
    }
    return (one >>> 11) * 2 ** 32 + (other >>> 0);
  }

  /**
   * Takes the mine off `cell`. The new layout is uniform among those where it is safe, and as like
   * the old one as that allows, so that two lines of play still meet the same luck.
   */
  spare(cell, chance) {
    const { position, mined } = this;
    const { grid } = position;
    const [old, fresh] = [position.clone(), position.clone()];
    old.markMine(cell);
    fresh.markSafe(cell);
    const others = position.cellsIn(UNDECIDED).filter((each) => each !== cell);
    const frontier = position.undecidedAroundAny(position.clues());
    const nearestFirst = others
      .filter((each) => frontier.has(each))
      .toSorted((one, other) => grid.distance(one, cell) - grid.distance(other, cell));
    const [before, after] = [old, fresh].map((side) => new Side(side));
    for (const each of nearestFirst) {
      const was = mined[each];
      const keeps = chance() * before.chanceOf(each, was) < after.chanceOf(each, was);
      mined[each] = keeps ? was : 1 - was;
      before.decide(each, was);
      after.decide(each, mined[each]);
    }
    mined[cell] = 0;
    const interior = others.filter((each) => !frontier.has(each));
    let surplus = others.reduce((sum, each) => sum + mined[each], -position.minesLeft);
    while (surplus !== 0) {
      const each = interior[Math.floor(chance() * interior.length)];
      if (mined[each] !== Number(surplus > 0)) continue;
      mined[each] = 1 - mined[each];
      surplus -= Math.sign(surplus);
    }
  }
}

/** A layout that is decided a cell at a time, with the odds of the rest. */
class Side {
  constructor(position) {
    this.position = position;
    this.chances = new Float64Array(position.grid.length);
    this.#count();
  }

  chanceOf(cell, mine) {
    return mine ? this.chances[cell] : 1 - this.chances[cell];
  }

  decide(cell, mine) {
    const { position } = this;
    if (position.states[cell] !== UNDECIDED) return;
    if (mine) position.markMine(cell);
    else position.markSafe(cell);
    this.#count();
  }

  #count() {
    deduce(this.position);
    markProved(this.position, computeOdds(this.position, unlimited(), this.chances));
  }
}
