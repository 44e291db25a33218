import type { ActionName, NamedOffer } from "../../domain/duel/actions/repertoire";
import type { FighterDescription } from "../../domain/duel/description";

const PIPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const LIKELY = 0.5;
/** Defending gives up a blow, so it has to cut the chance of dying by this much. */
const WORTH_DEFENDING = 0.25;
/** Roughly what a turn deals, to judge how many are left. */
const DAMAGE_A_TURN = 12;
const LONGEST_PLAN = 4;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const blowsOf = ({ actions }: FighterDescription) =>
  actions.filter(({ action }) => action !== "defend");

/** A blow is its least damage times the roll. */
const killChance = ({ min }: NamedOffer, health: number) =>
  PIPS.filter((pips) => min * pips >= health).length / PIPS.length;

/** The usable blow that most likely takes this much, and of equal ones the cheapest. */
function bestKill(fighter: FighterDescription, health: number) {
  const kills = blowsOf(fighter)
    .filter(({ usable }) => usable)
    .map((blow) => ({ action: blow.action, chance: killChance(blow, health) }));
  return kills.reduce((best, kill) => (kill.chance > best.chance ? kill : best));
}

/** The first blow of the series that deals the most on average, with the mana in hand. */
function bestPlan(
  blows: NamedOffer[],
  mana: number,
  turns: number,
): { action: ActionName; damage: number } {
  let best = { action: "attack" as ActionName, damage: 0 };
  if (turns === 0) return best;
  for (const blow of blows) {
    if (blow.waitTurns > 0 || blow.manaCost > mana) continue;
    const later = blows.map((other) => ({
      ...other,
      waitTurns: other === blow ? blow.coolTime : other.waitTurns - 1,
    }));
    const damage =
      (blow.min + blow.max) / 2 + bestPlan(later, mana - blow.manaCost, turns - 1).damage;
    // Of equal plans the one that hits harder now wins, since the duel may end sooner than planned.
    if (damage >= best.damage) best = { action: blow.action, damage };
  }
  return best;
}

export function chooseAction(
  own: FighterDescription,
  foe: FighterDescription,
  turnsLeft: number,
): ActionName {
  const kill = bestKill(own, foe.health + foe.defense);
  if (kill.chance >= LIKELY) return kill.action;

  const danger = (defense: number) => bestKill(foe, own.health + defense).chance;
  const spared = danger(own.defense) * (1 - kill.chance) - mean(PIPS.map(danger));
  if (turnsLeft > 1 && spared >= WORTH_DEFENDING) return "defend";

  const expected = Math.ceil(Math.min(own.health, foe.health) / DAMAGE_A_TURN);
  return bestPlan(blowsOf(own), own.mana, Math.min(turnsLeft, expected, LONGEST_PLAN)).action;
}
