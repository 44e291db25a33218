import { computerMove, STYLES } from "../../bots/duel/computer";
import { andThen, mapped, ok, refused, type Result, trusted } from "../../contract/result";
import type { DuelAction, DuelActionRequest } from "../../contract/types";
import { fairDie } from "../../domain/duel/actions";
import { Duel } from "../../domain/duel/duel";
import type { LogEntry } from "../../domain/duel/log";
import { Minefield } from "../../domain/duel/minefield";
import type { Seat } from "../../domain/duel/seat";
import { MINEFIELD } from "../../domain/duel/terms";
import { Size } from "../../domain/minesweeper/board/size";
import type { Random } from "../../domain/random";
import type { DuelEvent } from "./apply";
import { type DuelOrder, type DuelState, fightSnapshotOf } from "./state";
import { fightView } from "./view";

export type DuelCommand =
  | ({ readonly type: "play" } & DuelActionRequest)
  | { readonly type: "join" }
  | { readonly type: "name"; readonly name: string };

/** What reaches the rules from outside. */
export interface Context {
  readonly seat: Seat;
  readonly random: Random;
}

type Decision = Result<DuelEvent[]>;

const FIELD_SIZE = trusted(Size.of(MINEFIELD));

/** A computer in seat 0 has already acted. */
export function startDuel(order: DuelOrder, random: Random): DuelState {
  const minefield = order.minefield ? Minefield.fresh(random) : null;
  const state = { ...order, duel: Duel.start(order), minefield, log: [], rematchId: null };
  return withComputerReply(state, random);
}

/** What a command comes to: events to store, none where it changes nothing, or a refusal. */
export function decide(state: DuelState, command: DuelCommand, context: Context): Decision {
  const { seat } = context;
  const { joined, name } = state.seats[seat];
  switch (command.type) {
    case "play":
      return play(state, command, context);
    case "join":
      return ok(joined ? [] : [{ type: "joined", seat }]);
    case "name":
      return ok(command.name === name ? [] : [{ type: "named", seat, name: command.name }]);
  }
}

/** The next duel, with the seats swapped. */
export function rematchOf(state: DuelState, id: string): Result<DuelOrder> {
  if (!isOver(state)) return refused("game_not_over", "A rematch comes after the duel's end.");
  const { seats, turns, minefield } = state;
  return ok({ id, seats: [seats[1], seats[0]], turns, minefield: minefield !== null });
}

const isOver = (state: DuelState) => fightView(state).status === "over";

function play(state: DuelState, request: DuelActionRequest, context: Context): Decision {
  const cell: Result<unknown> = request.action === "dig" ? FIELD_SIZE.admit(request) : ok(null);
  const moved = andThen(cell, () => refuseIfStale(state, request) ?? step(state, request, context));
  return mapped(moved, (next) => {
    const answered = withComputerReply(next, context.random);
    const entries = answered.log.slice(state.log.length);
    return [{ type: "played", entries, state: fightSnapshotOf(answered) }];
  });
}

function refuseIfStale(state: DuelState, { version }: DuelActionRequest): Result<never> | null {
  const current = state.log.length;
  if ((version ?? current) === current || isOver(state)) return null;
  const detail = `version ${version} is not the current one, ${current}. Read the duel again.`;
  return refused("stale_version", detail);
}

function entryFor(state: DuelState, move: DuelAction, { seat, random }: Context): Result<LogEntry> {
  if (move.action === "dig") return state.duel.dig(seat, move, state.minefield);
  if (move.action === "resign") return state.duel.resign(seat);
  return state.duel.act(seat, move.action, fairDie(random));
}

const step = (state: DuelState, move: DuelAction, context: Context): Result<DuelState> =>
  mapped(entryFor(state, move, context), (entry) => ({
    ...state,
    duel: state.duel.after(entry),
    minefield: state.minefield?.after(entry, context.random) ?? null,
    log: [...state.log, entry],
  }));

/** The computer is shown only what everybody sees. */
function withComputerReply(state: DuelState, random: Random): DuelState {
  const seen = fightView(state);
  const seat = seen.toAct;
  const strength = seat === null ? null : state.seats[seat].strength;
  if (seat === null || strength === null) return state;
  const move = computerMove(STYLES[strength], seen, seat, random);
  return withComputerReply(trusted(step(state, move, { seat, random })), random);
}
