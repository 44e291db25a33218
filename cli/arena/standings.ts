import { differenceInterval, rateInterval } from "./intervals";
import type { Round } from "./orders";

export type Standing = ReturnType<Standings["list"]>[number];

/** Sums the rounds as they come, so that a long run keeps none of them. */
export class Standings {
  games = 0;
  readonly #tallies;

  constructor(names: readonly string[]) {
    this.#tallies = names.map((name) => ({
      name,
      won: 0,
      forfeits: 0,
      firstForfeit: null as { game: number; fault: string } | null,
      guesses: 0,
      thinkingMs: 0,
      timedMoves: 0,
      /** For each rival, the boards that this bot won and the rival did not. */
      beat: names.map(() => 0),
    }));
  }

  add({ game, outcomes }: Round): void {
    this.games++;
    outcomes.forEach(({ status, fault, guesses, thinkingMs, timedMoves }, bot) => {
      const tally = this.#tallies[bot]!;
      tally.guesses += guesses;
      tally.thinkingMs += thinkingMs;
      tally.timedMoves += timedMoves;
      if (fault) {
        tally.forfeits++;
        tally.firstForfeit ??= { game, fault };
      }
      if (status !== "won") return;
      tally.won++;
      outcomes.forEach((other, rival) => (tally.beat[rival]! += Number(other.status !== "won")));
    });
  }

  forfeitsOf(bot: number): number {
    return this.#tallies[bot]!.forfeits;
  }

  /** In the order in which the bots were named. Of equals, the first is the best. */
  list() {
    const [games, tallies] = [this.games, this.#tallies];
    const best = tallies.reduce((leader, tally) => (tally.won > leader.won ? tally : leader));
    return tallies.map((tally, bot) => {
      const { name, won, forfeits, firstForfeit, thinkingMs, timedMoves } = tally;
      const [ahead, behind] = [tally.beat[tallies.indexOf(best)]!, best.beat[bot]!];
      const interval = differenceInterval(ahead, behind, games);
      const fromBest = { difference: (ahead - behind) / games, interval, ahead, behind };
      return {
        name,
        won,
        winRate: won / games,
        interval: rateInterval(won, games),
        fromBest: tally === best ? null : fromBest,
        guessesPerGame: tally.guesses / games,
        msPerMove: timedMoves > 0 ? thinkingMs / timedMoves : null,
        forfeits,
        firstForfeit,
      };
    });
  }
}
