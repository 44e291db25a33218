import type { Chance } from "../chance";
import type { Position } from "../minesweeper/grid/position";
import { mapped, type Outcome } from "../outcome";
import { type ActionName, REPERTOIRE } from "./actions/repertoire";
import type { Dice } from "./actions/roll";
import { Character, type Endowment } from "./character/character";
import { describe, type Description, type DuelSnapshot } from "./description";
import type { Ground } from "./ground/ground";
import { Minefield } from "./ground/minefield";
import { Plain } from "./ground/plain";
import type { Blow, Dig, Resignation } from "./log";
import { both, Fighters, type Pair } from "./turns/fighters";
import { Ongoing } from "./turns/ongoing";
import { type Seat, Turn } from "./turns/turn";
import { Turns } from "./turns/turns";

export interface Terms {
  readonly fighters: Pair<Endowment>;
  readonly turns: number;
}

export class Duel {
  readonly #turns: Turns;
  readonly #ground: Ground;

  private constructor(turns: Turns, ground: Ground) {
    this.#turns = turns;
    this.#ground = ground;
  }

  static start({ fighters, turns }: Terms, ground: Ground): Duel {
    const characters = both(fighters, (endowment) => Character.fresh(endowment));
    return new Duel(new Turns(new Fighters(characters), new Ongoing(Turn.FIRST, turns)), ground);
  }

  static restore(snapshot: DuelSnapshot): Duel {
    const ground = snapshot.minefield ? Minefield.restore(snapshot.minefield) : new Plain();
    return new Duel(Turns.restore(snapshot), ground);
  }

  act(seat: Seat, action: ActionName, dice: Dice): Outcome<Blow> {
    return mapped(this.#turns.take(seat, REPERTOIRE[action], dice), (blow) => {
      this.#ground.endTurn();
      return { ...blow, action };
    });
  }

  dig(seat: Seat, position: Position, chance: Chance): Outcome<Dig> {
    const dug = this.#turns.during(seat, (digger) => this.#ground.dig(digger, position, chance));
    return mapped(dug, (find) => ({ ...find, action: "dig", ...position.toCoordinates() }));
  }

  resign(seat: Seat): Outcome<Resignation> {
    return mapped(this.#turns.resign(seat), (stamp) => ({ ...stamp, action: "resign" }));
  }

  describe(): Description {
    return describe(this.toSnapshot());
  }

  toSnapshot(): DuelSnapshot {
    return { ...this.#turns.toSnapshot(), minefield: this.#ground.toSnapshot() };
  }
}
