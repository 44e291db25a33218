import { expect, test } from "vitest";
import { playComputerTurn } from "../../worker/advice/duel/computer";
import { digLikeliest } from "../../worker/advice/duel/digging";
import { seededChance } from "../../worker/chance/chance";
import { Duel } from "../../worker/domain/duel/duel";
import { Minefield } from "../../worker/domain/duel/ground/minefield";

function duelBetween(own, foe, { turn = 1, minefield = null } = {}) {
  const fighter = (given) => ({
    health: 100,
    maxHealth: 100,
    mana: 0,
    defense: 0,
    waits: {},
    ...given,
  });
  const progress = { status: "playing", turn, toAct: 0, turns: 30 };
  return Duel.restore({ fighters: [fighter(own), fighter(foe)], progress, minefield });
}

test.each([
  ["attacks without mana", {}, {}, 1, "attack"],
  ["takes a likely kill", { mana: 6 }, { health: 25 }, 1, "powerStrike"],
  ["counts the foe's defense in a kill", { mana: 1 }, { health: 1, defense: 5 }, 1, "cutTwice"],
  ["keeps its mana where an attack is sure to kill", { mana: 9 }, { health: 1 }, 1, "attack"],
  ["prefers the skill that gives most for scarce mana", { mana: 2 }, {}, 1, "cutTwice"],
  ["hits hardest when mana is plentiful", { mana: 99 }, {}, 1, "powerStrike"],
  ["spends all that it can in the last turn", { mana: 3 }, {}, 30, "cutThreeTimes"],
  ["leaves a cooling skill alone", { mana: 1, waits: { cutTwice: 1 } }, {}, 1, "attack"],
  ["defends where that may save its life", { health: 5 }, {}, 1, "defend"],
])("the computer %s", (_name, own, foe, turn, action) => {
  const [entry] = playComputerTurn(duelBetween(own, foe, { turn }), 0, 30, seededChance("dice"));
  expect(entry.action).toBe(action);
});

test("it digs a proved mine, counting those already found", () => {
  const field = { board: ["CF2CCC"], minesLeft: 2, canDig: true };
  expect(digLikeliest(field, seededChance("dig"))).toMatchObject({ row: 0, column: 3 });
});

test("its first dig is the same wherever the covered mines are", () => {
  const firstDigs = ["one", "other"].map((seed) => {
    const minefield = Minefield.fresh(seededChance(seed)).toSnapshot();
    const [{ row, column }] = playComputerTurn(
      duelBetween({}, {}, { minefield }),
      0,
      30,
      seededChance("dice"),
    );
    return [row, column];
  });
  expect(firstDigs[0]).toEqual(firstDigs[1]);
});
