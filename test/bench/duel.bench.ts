// Whether the duel is fair between equals and rewards reading the numbers, and how the computer's
// strengths compare. All of it is seeded, so the figures are the same on any machine.
import { STYLES } from "../../core/bots/duel/computer";
import { digAtRandom } from "../../core/bots/duel/digging";
import { seededRandom } from "../../core/random/sources";
import { BEGINNER, endOf } from "../support/duel";

const DUELS = 10_000;
const { easy, medium, hard } = STYLES;
const byTurns = (index) => index % 2;

function series(name, [own, rival], { minefield = true, seatIn = byTurns, duels = DUELS }) {
  const ends = Array.from({ length: duels }, (_, index) => {
    const seat = seatIn(index);
    const styles = seat === 0 ? [own, rival] : [rival, own];
    const { winner, turn } = endOf({ minefield }, styles, seededRandom(`${name} ${index}`));
    return { won: winner === seat, turn };
  });
  const share = ends.filter(({ won }) => won).length / duels;
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / duels);
  return {
    wins: `${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`,
    "mean turns": (ends.reduce((sum, { turn }) => sum + turn, 0) / duels).toFixed(1),
  };
}

const LADDER = [
  ["a beginner against easy", BEGINNER, easy],
  ["a beginner against medium", BEGINNER, medium],
  ["a beginner against hard", BEGINNER, hard],
  ["medium against easy", medium, easy],
  ["hard against medium", hard, medium],
];
console.log("Wins in 2,000 duels of each kind, in either seat by turns, with 95% intervals");
console.table(
  Object.fromEntries(
    LADDER.map(([name, ...styles]) => {
      const wins = (minefield) => series(name, styles, { minefield, duels: 2000 }).wins;
      return [name, { minefield: wins(true), classic: wins(false) }];
    }),
  ),
);

const row = (name, styles, options, target) => ({
  [name]: { ...series(name, styles, options), target },
});
console.log(`${DUELS} minefield duels a row, of the hard computer`);
console.table({
  ...row("fighter 0, between two computers", [hard, hard], { seatIn: () => 0 }, "45 to 55%"),
  ...row(
    "the computer, against random digs",
    [hard, { ...hard, dig: digAtRandom }],
    {},
    "90% or more",
  ),
});
