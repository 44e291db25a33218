import { seedOfGame } from "../bot/seeds";
import { differenceInterval, rateInterval } from "./intervals";
import type { Outcome, Plan, Round } from "./orders";

export type Standing = ReturnType<Standings["list"]>[number];

interface GameResult extends Pick<Outcome, "status" | "guesses"> {
  game: number;
  seed: string;
}

/** Sums the rounds as they come. Only with `keepsResults` does a long run take more memory. */
export class Standings {
  games = 0;
  readonly #tallies;
  readonly #seed;

  constructor({ bots, seed }: Plan, keepsResults = false) {
    this.#seed = seed;
    this.#tallies = bots.map(({ name }) => ({
      name,
      won: 0,
      forfeits: 0,
      firstForfeit: null as { game: number; fault: string } | null,
      guesses: 0,
      thinkingMs: 0,
      timedMoves: 0,
      /** For each rival, the boards that this bot won and the rival did not. */
      beat: bots.map(() => 0),
      results: keepsResults ? ([] as GameResult[]) : undefined,
    }));
  }

  add({ game, outcomes }: Round): void {
    this.games++;
    const seed = seedOfGame(this.#seed, game);
    outcomes.forEach(({ status, fault, guesses, thinkingMs, timedMoves }, bot) => {
      const tally = this.#tallies[bot]!;
      tally.results?.push({ game, seed, status, guesses });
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

  /** In the order in which the bots were named. Of equals, the first is the best. */
  list() {
    const { games } = this;
    const tallies = this.#tallies;
    const best = tallies.reduce((leader, tally) => (tally.won > leader.won ? tally : leader));
    return tallies.map((tally, bot) => {
      const { name, won, forfeits, firstForfeit, thinkingMs, timedMoves } = tally;
      const ahead = tally.beat[tallies.indexOf(best)]!;
      const behind = best.beat[bot]!;
      const interval = differenceInterval(ahead, behind, games);
      const fromBest = { difference: (ahead - behind) / games, interval, ahead, behind };
      return {
        name,
        rank: 1 + tallies.filter((other) => other.won > won).length,
        won,
        winRate: won / games,
        interval: rateInterval(won, games),
        fromBest: tally === best ? null : fromBest,
        guessesPerGame: tally.guesses / games,
        msPerMove: timedMoves > 0 ? thinkingMs / timedMoves : null,
        forfeits,
        firstForfeit,
        results: tally.results,
      };
    });
  }
}
