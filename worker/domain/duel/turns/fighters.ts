import { Character, type CharacterSnapshot } from "../character/character";
import { opponentOf, type Seat } from "./turn";

export type Pair<Item> = readonly [Item, Item];

export const both = <Item, Next>(
  [first, second]: Pair<Item>,
  change: (item: Item, seat: Seat) => Next,
): [Next, Next] => [change(first, 0), change(second, 1)];

export class Fighters {
  readonly #characters: Pair<Character>;

  constructor(characters: Pair<Character>) {
    this.#characters = characters;
  }

  static restore(snapshots: Pair<CharacterSnapshot>): Fighters {
    return new Fighters(both(snapshots, (snapshot) => Character.restore(snapshot)));
  }

  /** The character in this seat, and then its opponent. */
  seenFrom(seat: Seat): Pair<Character> {
    return [this.#characters[seat], this.#characters[opponentOf(seat)]];
  }

  hasOneDown(): boolean {
    return this.#characters.some((character) => character.isDown());
  }

  healthier(): Seat | null {
    const [first, second] = this.#characters;
    if (first.isHealthierThan(second)) return 0;
    return second.isHealthierThan(first) ? 1 : null;
  }

  toSnapshot(): Pair<CharacterSnapshot> {
    return both(this.#characters, (character) => character.toSnapshot());
  }
}
