/** For each skill that is cooling, how many of its owner's turns it must still sit out. */
export type Waits = Readonly<Record<string, number>>;

/** How many turns one skill sits out after each use. */
export class CoolTime {
  readonly #skill: string;
  readonly #turns: number;

  private constructor(skill: string, turns: number) {
    this.#skill = skill;
    this.#turns = turns;
  }

  static of(skill: string, turns: number): CoolTime {
    return new CoolTime(skill, turns);
  }

  static allOf(waits: Waits): CoolTime[] {
    return Object.entries(waits).map(([skill, turns]) => new CoolTime(skill, turns));
  }

  isForSameSkillAs(other: CoolTime): boolean {
    return this.#skill === other.#skill;
  }

  isOver(): boolean {
    return this.#turns === 0;
  }

  aTurnLater(): CoolTime {
    return new CoolTime(this.#skill, Math.max(0, this.#turns - 1));
  }

  toTurns(): number {
    return this.#turns;
  }

  toEntry(): [skill: string, turns: number] {
    return [this.#skill, this.#turns];
  }
}
