import { Duel } from "../../../core/domain/duel/duel";
import { Minefield } from "../../../core/domain/duel/minefield";
import { seededRandom } from "../../../core/random/sources";

/** A duel that takes in each entry that it allows, with a die loaded to the given roll. */
export function tableOf({ health = [100, 100], mana = 15, turns = 30, row = null } = {}) {
  const random = seededRandom("table");
  let duel = Duel.start({ seats: health.map((points) => ({ health: points, mana })), turns });
  let minefield =
    row && Minefield.restore({ layout: [row], faces: ["C".repeat(row.length)], canDig: true });
  function take(result) {
    if (!result.ok) return result.refusal.code;
    duel = Duel.restore(duel.after(result.value).toSnapshot());
    minefield &&= Minefield.restore(minefield.after(result.value, random).toSnapshot());
    return result.value;
  }
  return {
    act: (seat, action, roll = 1) => take(duel.act(seat, action, () => roll)),
    dig: (seat, column) => take(duel.dig(seat, { row: 0, column }, minefield)),
    resign: (seat) => take(duel.resign(seat)),
    duel: () => duel,
    fighters: () => duel.toSnapshot().fighters,
    progress: () => duel.toSnapshot().progress,
    field: () => minefield.toSnapshot(),
  };
}
