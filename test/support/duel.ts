import { computerMove } from "../../core/bots/duel/computer";
import { digAtRandom } from "../../core/bots/duel/digging";
import { apply } from "../../core/engine/duel/apply";
import { decide, startDuel } from "../../core/engine/duel/decide";
import { orderFor } from "../../core/engine/duel/state";
import { fightView } from "../../core/engine/duel/view";

/** Someone who cannot read the numbers, and presses the biggest button that is lit. */
export const BEGINNER = {
  dig: digAtRandom,
  act: ({ fighters }, seat) =>
    fighters[seat].actions.findLast(({ action, usable }) => usable && action !== "defend").action,
};

/** Each state of a duel in which the two seats play in these styles. */
export function* statesOf(request, styles, random) {
  let state = startDuel(orderFor("id", { fighters: [{}, {}], ...request }).value, random);
  yield state;
  for (let seen = fightView(state); seen.toAct !== null; seen = fightView(state)) {
    const seat = seen.toAct;
    const move = computerMove(styles[seat], seen, seat, random);
    state = decide(state, { type: "play", ...move }, { seat, random }).value.reduce(apply, state);
    yield state;
  }
}

export const endOf = (request, styles, random) =>
  fightView([...statesOf(request, styles, random)].at(-1));
