import type { Duel, Seat } from "../../contract/types";
import { describe } from "../../domain/duel/description";
import { both } from "../../domain/duel/turns/fighters";
import type { DuelRecord } from "./record";

/** The one way out. Rolls are drawn when they are used, so there is no coming one to hide. */
export function duelView(record: DuelRecord, origin: string, seat: Seat | null): Duel {
  const { id, seats, turns, log, rematchId } = record;
  const { status, turn, toAct, winner, fighters, minefield } = describe(record.state);
  return {
    id,
    url: `${origin}/d/${id}`,
    status,
    version: log.length,
    turn,
    turns,
    toAct,
    winner,
    seat,
    rematchId,
    fighters: both(fighters, (fighter, place) => ({
      name: seats[place].name,
      computer: seats[place].keyHash === null,
      ...fighter,
    })),
    minefield,
    log: [...log],
  };
}
