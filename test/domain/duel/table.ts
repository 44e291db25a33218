import { Roll } from "../../../worker/domain/duel/actions/roll";
import { Duel } from "../../../worker/domain/duel/duel";
import { Plain } from "../../../worker/domain/duel/ground/plain";

export function duelOf({ health = [100, 100], mana = 15, turns = 30, ground = new Plain() } = {}) {
  return Duel.start(
    { fighters: health.map((points) => ({ health: points, mana })), turns },
    ground,
  );
}

/** Acts with dice loaded to this roll. */
export const act = (duel, seat, action, roll = 1) => duel.act(seat, action, () => Roll.of(roll));
