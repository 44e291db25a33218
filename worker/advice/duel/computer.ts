import type { Chance } from "../../domain/chance";
import { fairDice } from "../../domain/duel/actions/roll";
import type { Duel } from "../../domain/duel/duel";
import type { Entry } from "../../domain/duel/log";
import { opponentOf, type Seat } from "../../domain/duel/turns/turn";
import { Position } from "../../domain/minesweeper/grid/position";
import { trusted } from "../../domain/outcome";
import { type Digger, digLikeliest } from "./digging";
import { chooseAction } from "./tactics";

/** Plays one whole turn of a duel of so many turns, deciding from its description alone. */
export function playComputerTurn(
  duel: Duel,
  seat: Seat,
  turns: number,
  chance: Chance,
  dig: Digger = digLikeliest,
): Entry[] {
  const entries: Entry[] = [];
  let seen = duel.describe();
  while (seen.minefield?.canDig) {
    entries.push(trusted(duel.dig(seat, Position.at(dig(seen.minefield, chance)), chance)));
    seen = duel.describe();
  }
  const action = chooseAction(
    seen.fighters[seat],
    seen.fighters[opponentOf(seat)],
    turns - seen.turn + 1,
  );
  return [...entries, trusted(duel.act(seat, action, fairDice(chance)))];
}
