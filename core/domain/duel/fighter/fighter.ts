import { mapped, type Result } from "../../result";
import { type Action, type Die, isStrike, type Rolled } from "../actions";
import { type Impact, isBlow, type LogEntry } from "../log";
import { Health, type HealthSnapshot } from "./health";
import { Skills, type SkillsSnapshot } from "./skills";

export type FighterSnapshot = HealthSnapshot & SkillsSnapshot;

export class Fighter {
  readonly #health: Health;
  readonly #skills: Skills;

  private constructor(health: Health, skills: Skills) {
    this.#health = health;
    this.#skills = skills;
  }

  static restore(snapshot: FighterSnapshot): Fighter {
    return new Fighter(new Health(snapshot), Skills.restore(snapshot));
  }

  /** The die is rolled only for an action that is allowed. */
  use(action: Action, target: Fighter, die: Die): Result<Rolled & Impact> {
    const health = target.#health;
    return mapped(this.#skills.allow(action), () => {
      const rolled = { action, roll: die() };
      return { ...rolled, ...health.impactOf(rolled) };
    });
  }

  afterOwn(entry: LogEntry): Fighter {
    if (entry.action === "dig") return new Fighter(this.#health, this.#skills.afterDig(entry));
    if (!isBlow(entry)) return this;
    const health = isStrike(entry.action) ? this.#health : this.#health.afterDefending(entry);
    return new Fighter(health, this.#skills.afterUsing(entry.action));
  }

  afterOpponents(entry: LogEntry): Fighter {
    if (!isBlow(entry) || !isStrike(entry.action)) return this;
    return new Fighter(this.#health.afterHit(entry), this.#skills);
  }

  isDown(): boolean {
    return this.#health.isGone();
  }

  isHealthierThan(other: Fighter): boolean {
    return this.#health.exceeds(other.#health);
  }

  toSnapshot(): FighterSnapshot {
    return { ...this.#health.toSnapshot(), ...this.#skills.toSnapshot() };
  }
}
