import { expect, test } from "vitest";
import { STYLES } from "../../core/bots/duel/computer";
import { digLikeliest } from "../../core/bots/duel/digging";
import { planAhead } from "../../core/bots/duel/tactics";
import { Skills } from "../../core/domain/duel/fighter/skills";
import { seededRandom } from "../../core/random/sources";
import { BEGINNER, endOf, statesOf } from "../support/duel";

const fighter = ({ health = 100, defense = 0, mana = 0, waits = {} }) => ({
  health,
  defense,
  mana,
  actions: Skills.restore({ mana, waits }).offers(),
});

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
])("the hard computer %s", (_name, own, foe, turn, action) => {
  expect(planAhead({ fighters: [fighter(own), fighter(foe)], turn, turns: 30 }, 0)).toBe(action);
});

test("it digs a proved mine, counting those already found", () => {
  const field = { board: ["CF2CCC"], minesLeft: 2, canDig: true };
  expect(digLikeliest(field, seededRandom("dig"))).toMatchObject({ row: 0, column: 3 });
});

test("its first dig is the same wherever the covered mines are", () => {
  const [one, other] = ["one", "other"].map((seed) => {
    const [mines, choices] = [seededRandom(seed), seededRandom("choices")];
    let draws = 0;
    const random = (bound) => (draws++ < 25 ? mines : choices)(bound);
    const [state] = statesOf({ fighters: [{ computer: true }, {}], minefield: true }, [], random);
    const [{ row, column }] = state.log;
    return { layout: state.minefield.toSnapshot().layout, cell: [row, column] };
  });
  expect(one.layout).not.toEqual(other.layout);
  expect(one.cell).toEqual(other.cell);
});

test.each([
  ["a beginner", "easy", BEGINNER],
  ["medium", "easy", STYLES.medium],
  ["hard", "medium", STYLES.hard],
])("%s mostly beats %s, in both kinds of duel, acting second", (_name, weaker, stronger) => {
  for (const minefield of [false, true]) {
    const random = seededRandom("ladder");
    const ends = Array.from({ length: 40 }, () =>
      endOf({ minefield }, [STYLES[weaker], stronger], random),
    );
    expect(ends.filter(({ winner }) => winner === 1).length).toBeGreaterThan(20);
  }
});
