import type { ActionOffer, Fight, FighterStanding, Seat } from "../../contract/types";
import { type Action, isStrike, pointsOf, ROLLS } from "../../domain/duel/actions";
import { waitsIn } from "../../domain/duel/fighter/cool-times";
import { Skills } from "../../domain/duel/fighter/skills";
import { opponentOf } from "../../domain/duel/seat";
import { drawFrom, type Random } from "../../domain/random";

/** Picks the action that ends a turn. */
export type Tactic = (fight: Fight, seat: Seat, random: Random) => Action;

const LIKELY = 0.5;
/** Defending gives up a blow, so it has to cut the chance of dying by this much. */
const WORTH_DEFENDING = 0.25;
/** Roughly what a turn deals, to judge how many are left. */
const DAMAGE_A_TURN = 12;
const LONGEST_PLAN = 4;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const strikesAmong = (offers: ActionOffer[]) =>
  offers.filter(({ action, usable }) => usable && isStrike(action));

const killChance = (action: Action, health: number) =>
  ROLLS.filter((roll) => pointsOf({ action, roll }) >= health).length / ROLLS.length;

/** The usable strike that most likely takes this much, and of equal ones the cheapest. */
function bestKill({ actions }: FighterStanding, health: number) {
  const kills = strikesAmong(actions).map(({ action }) => ({
    action,
    chance: killChance(action, health),
  }));
  return kills.reduce((best, kill) => (kill.chance > best.chance ? kill : best));
}

/** The first strike of the series that deals the most on average, with the mana in hand. */
function bestPlan(skills: Skills, turns: number): { action: Action; damage: number } {
  let best = { action: "attack" as Action, damage: 0 };
  if (turns === 0) return best;
  for (const { action, min, max } of strikesAmong(skills.offers())) {
    const damage = (min + max) / 2 + bestPlan(skills.afterUsing(action), turns - 1).damage;
    // Of equal plans the one that hits harder now wins, since the duel may end sooner than planned.
    if (damage >= best.damage) best = { action, damage };
  }
  return best;
}

export const planAhead: Tactic = ({ fighters, turn, turns }, seat) => {
  const [own, foe, turnsLeft] = [fighters[seat], fighters[opponentOf(seat)], turns - turn + 1];
  const kill = bestKill(own, foe.health + foe.defense);
  if (kill.chance >= LIKELY) return kill.action;

  const danger = (defense: number) => bestKill(foe, own.health + defense).chance;
  const spared = danger(own.defense) * (1 - kill.chance) - mean(ROLLS.map(danger));
  if (turnsLeft > 1 && spared >= WORTH_DEFENDING) return "defend";

  const expected = Math.ceil(Math.min(own.health, foe.health) / DAMAGE_A_TURN);
  const skills = Skills.restore({ mana: own.mana, waits: waitsIn(own.actions) });
  return bestPlan(skills, Math.min(turnsLeft, expected, LONGEST_PLAN)).action;
};

/** Any usable action that costs no more than this, so it may defend when there is no need. */
export const actAtRandom =
  (mostMana = Infinity): Tactic =>
  ({ fighters }, seat, random) => {
    const open = fighters[seat].actions.filter((each) => each.usable && each.manaCost <= mostMana);
    return drawFrom(open, 1, random)[0]!.action;
  };
