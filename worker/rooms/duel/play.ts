import { playComputerTurn } from "../../advice/duel/computer";
import { secureChance } from "../../chance/chance";
import { ok, refused, type Result } from "../../contract/result";
import type { DuelAction, DuelActionRequest, Seat } from "../../contract/types";
import { fairDice } from "../../domain/duel/actions/roll";
import { Duel } from "../../domain/duel/duel";
import { FIELD } from "../../domain/duel/ground/field";
import { Minefield } from "../../domain/duel/ground/minefield";
import { Plain } from "../../domain/duel/ground/plain";
import type { Entry } from "../../domain/duel/log";
import { rematchIdOf } from "../shared/tokens";
import { type DuelEvent, type DuelRecord, keyHashesOf, type NewDuel } from "./record";

function computerReply({ seats, turns }: NewDuel, duel: Duel): Entry[] {
  const { toAct } = duel.describe();
  if (toAct === null || seats[toAct].keyHash !== null) return [];
  return playComputerTurn(duel, toAct, turns, secureChance);
}

export function createDuel(order: NewDuel): DuelRecord {
  const ground = order.minefield ? Minefield.fresh(secureChance) : new Plain();
  const duel = Duel.start({ fighters: order.seats, turns: order.turns }, ground);
  const log = computerReply(order, duel);
  return { ...order, state: duel.toSnapshot(), log, rematchId: null };
}

export function rematchOf(record: DuelRecord): Result<NewDuel> {
  const { id, seats, turns, minefield, state, rematchId } = record;
  if (state.progress.status !== "over")
    return refused("game_not_over", "A rematch comes after the duel's end.");
  return ok({
    id: rematchId ?? rematchIdOf(id, keyHashesOf(record)),
    seats: [seats[1], seats[0]],
    turns,
    minefield,
  });
}

/** The request as a deed for the rules to judge. Dice are rolled only when it is done. */
function deedOf(request: DuelAction, seat: Seat): Result<(duel: Duel) => Result<Entry>> {
  if (request.action === "dig") {
    const position = FIELD.positionAt(request);
    return position.ok ? ok((duel) => duel.dig(seat, position.value, secureChance)) : position;
  }
  const { action } = request;
  return ok((duel) =>
    action === "resign" ? duel.resign(seat) : duel.act(seat, action, fairDice(secureChance)),
  );
}

/** What a fighter's request comes to, the computer's reply included. */
export function playAction(
  record: DuelRecord,
  seat: Seat,
  request: DuelActionRequest,
): Result<DuelEvent> {
  const deed = deedOf(request, seat);
  if (!deed.ok) return deed;
  const current = record.log.length;
  if (record.state.progress.status === "playing" && (request.version ?? current) !== current) {
    return refused(
      "stale_version",
      `version ${request.version} is not the current one, ${current}. Read the duel again.`,
    );
  }
  const duel = Duel.restore(record.state);
  const entry = deed.value(duel);
  if (!entry.ok) return entry;
  const entries = [entry.value, ...computerReply(record, duel)];
  return ok({ type: "played", entries, state: duel.toSnapshot() });
}
