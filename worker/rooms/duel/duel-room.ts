import { DurableObject } from "cloudflare:workers";
import type { DuelMessage } from "../../contract/live";
import { ok, type Result } from "../../contract/result";
import type { Duel, DuelActionRequest, Seat } from "../../contract/types";
import type { Env } from "../env";
import { ask } from "../shared/ask";
import { hearWatcher } from "../shared/inbox";
import { linkRematch } from "../shared/rematch";
import { type Caller, Room } from "../shared/room";
import type { Visitor } from "../shared/sockets";
import { holderOf } from "../shared/tokens";
import { createDuel, playAction, rematchOf } from "./play";
import { applyToDuel, type DuelEvent, type DuelRecord, keyHashesOf, type NewDuel } from "./record";
import { duelView } from "./view";

const seatOf = (record: DuelRecord, { key }: Caller) =>
  holderOf(key, keyHashesOf(record)) as Result<Seat>;

function viewFor(record: DuelRecord, caller: Caller): Result<Duel> {
  const seat = seatOf(record, caller);
  return ok(duelView(record, caller.origin, seat.ok ? seat.value : null));
}

export class DuelRoom extends DurableObject<Env> {
  readonly #room = new Room<DuelRecord, DuelEvent, Visitor, DuelMessage>(this.ctx, this.env, {
    noun: "duel",
    apply: applyToDuel,
  });

  create(order: NewDuel, caller: Caller): Result<Duel> {
    return this.#room.create(
      () => ok({ state: createDuel(order), event: null }),
      (record) => viewFor(record, caller),
    );
  }

  read(caller: Caller): Result<Duel> {
    return this.#room.enter((record) => viewFor(record, caller));
  }

  act(caller: Caller, request: DuelActionRequest): Result<Duel> {
    return this.#asFighter(caller, (record, seat) => {
      const event = playAction(record, seat, request);
      if (!event.ok) return event;
      this.#room.journal.append(event.value);
      this.#show(record);
      return viewFor(record, caller);
    });
  }

  rename(caller: Caller, name: string): Result<Duel> {
    return this.#asFighter(caller, (record, seat) => {
      if (record.seats[seat].name === name) return viewFor(record, caller);
      const stored = this.#room.appendWithinLimit({ type: "named", seat, name });
      if (!stored.ok) return stored;
      this.#show(record);
      return viewFor(record, caller);
    });
  }

  async rematch(caller: Caller): Promise<Result<Duel>> {
    const order = this.#asFighter(caller, rematchOf);
    if (!order.ok) return order;
    const { id } = order.value;
    const next = await ask(this.env.DUELS, id, (room) => room.create(order.value, caller));
    return linkRematch(this.#room, next, (record: DuelRecord) => this.#show(record));
  }

  override fetch(request: Request): Response {
    return this.#room.connect(request, {}, (record, socket) => this.#show(record, [socket]));
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    hearWatcher(this.#room.sockets, socket, data);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#room.sockets.release(socket);
  }

  override alarm(): Promise<void> {
    return this.#room.schedule.ring();
  }

  #asFighter<Value>(
    caller: Caller,
    work: (record: DuelRecord, seat: Seat) => Result<Value>,
  ): Result<Value> {
    return this.#room.enter((record) => {
      const seat = seatOf(record, caller);
      return seat.ok ? work(record, seat.value) : seat;
    });
  }

  #show(record: DuelRecord, to = this.#room.sockets.all()): void {
    this.#room.sockets.sendWithLinks(to, (origin) => ({
      type: "duel",
      duel: duelView(record, origin, null),
    }));
  }
}
