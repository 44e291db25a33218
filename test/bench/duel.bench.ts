// Whether the minefield duel is fair between equals, and rewards reading the numbers.
import { playComputerTurn } from "../../worker/advice/duel/computer";
import { digLikeliest } from "../../worker/advice/duel/digging";
import { seededChance } from "../../worker/chance/chance";
import { drawFrom } from "../../worker/domain/chance";
import { Duel } from "../../worker/domain/duel/duel";
import { Minefield } from "../../worker/domain/duel/ground/minefield";

const [DUELS, TURNS] = [10_000, 30];
const FIGHTER = { health: 100, mana: 0 };

function digAtRandom({ board }, chance) {
  const covered = board.flatMap((text, row) =>
    [...text.matchAll(/C/g)].map(({ index }) => ({ row, column: index })),
  );
  return drawFrom(covered, 1, chance)[0];
}

function fight(diggers, seed) {
  const chance = seededChance(seed);
  const duel = Duel.start({ fighters: [FIGHTER, FIGHTER], turns: TURNS }, Minefield.fresh(chance));
  for (let seat = 0; duel.describe().status === "playing"; seat = 1 - seat) {
    playComputerTurn(duel, seat, TURNS, chance, diggers[seat]);
  }
  return duel.describe();
}

/** The computer's seat is given for each duel; its rival fights alike, and digs in its own way. */
function series(name, rival, seatIn, target) {
  const ends = Array.from({ length: DUELS }, (_, index) => {
    const seat = seatIn(index);
    const { winner, turn } = fight(
      seat === 0 ? [digLikeliest, rival] : [rival, digLikeliest],
      `${name} ${index}`,
    );
    return { won: winner === seat, turn };
  });
  const share = ends.filter(({ won }) => won).length / DUELS;
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / DUELS);
  const turns = ends.reduce((sum, { turn }) => sum + turn, 0) / DUELS;
  return {
    [name]: {
      wins: `${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`,
      target,
      "mean turns": turns.toFixed(1),
    },
  };
}

console.log(`${DUELS} minefield duels a row, with 95% intervals`);
console.table({
  ...series("fighter 0, between two computers", digLikeliest, () => 0, "45 to 55%"),
  ...series("the computer, against random digs", digAtRandom, (index) => index % 2, "90% or more"),
});
