import { Failure } from "../failure";
import { tell } from "../terminal/aside";
import type { Bot, Round } from "./orders";

/** Of each bot's forfeits, so many are told as they happen. The report counts them all. */
const FORFEITS_TOLD = 3;

/** Sees the rounds in the order of their games, so that what it does is the same for any `--jobs`. */
export class Mishaps {
  readonly #watched;

  constructor(bots: readonly Bot[]) {
    this.#watched = bots.map(({ name }) => ({ name, hasAnswered: false, forfeits: 0 }));
  }

  /** Warns of forfeits, and throws for a bot that does not run at all. */
  check({ game, outcomes }: Round): void {
    const broken: string[] = [];
    this.#watched.forEach((bot, at) => {
      const { fault, hasExited, hasAnswered = false } = outcomes[at]!;
      bot.hasAnswered ||= hasAnswered;
      if (hasExited && !bot.hasAnswered)
        broken.push(`${bot.name} ${fault} before its first answer.`);
      else if (fault && ++bot.forfeits <= FORFEITS_TOLD)
        tell(`warning: ${bot.name} forfeits game ${game}: it ${fault}.`);
    });
    if (broken.length > 0) throw new Failure(broken.join("\n"));
  }
}
