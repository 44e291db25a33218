import fc from "fast-check";
import { expect, test } from "vitest";
import { seededChance } from "../../../worker/chance/chance";
import { REPERTOIRE } from "../../../worker/domain/duel/actions/repertoire";
import { Duel } from "../../../worker/domain/duel/duel";
import { Minefield } from "../../../worker/domain/duel/ground/minefield";
import { Position } from "../../../worker/domain/minesweeper/grid/position";
import { act, duelOf } from "./table";

const health = fc.integer({ min: 1, max: 200 });
const terms = fc.record({
  health: fc.tuple(health, health),
  mana: fc.nat(20),
  turns: fc.integer({ min: 1, max: 12 }),
});
const ACTIONS = Object.keys(REPERTOIRE);

test("health, mana and defense never go below 0, and every duel ends within its turns", () => {
  const property = fc.property(terms, fc.string(), (given, seed) => {
    const chance = seededChance(seed);
    let duel = duelOf({ ...given, ground: Minefield.fresh(chance) });
    for (let actions = 0; actions < 2 * given.turns; actions++) {
      const seat = actions % 2;
      duel.dig(seat, Position.at({ row: chance(10), column: chance(10) }), chance);
      if (!act(duel, seat, ACTIONS[chance(5)], 1 + chance(10)).ok)
        act(duel, seat, "defend", 1 + chance(10));
      duel = Duel.restore(duel.toSnapshot());
      const points = duel
        .describe()
        .fighters.flatMap((fighter) => [fighter.health, fighter.mana, fighter.defense]);
      expect(Math.min(...points)).toBeGreaterThanOrEqual(0);
    }
    expect(duel.describe().status).toBe("over");
  });
  fc.assert(property, { seed: 20261225, numRuns: 200 });
});
