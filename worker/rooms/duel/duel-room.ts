import { DurableObject } from "cloudflare:workers";
import type { DuelMessage } from "../../../core/contract/live";
import { andThen, mapped, ok, type Result } from "../../../core/contract/result";
import type { Duel, DuelActionRequest, Seat } from "../../../core/contract/types";
import type { DuelEvent } from "../../../core/engine/duel/apply";
import { decide, type DuelCommand, rematchOf, startDuel } from "../../../core/engine/duel/decide";
import { view } from "../../../core/engine/duel/view";
import type { Env } from "../env";
import { ask } from "../shared/ask";
import { answerWatcher } from "../shared/inbox";
import { secureRandom } from "../shared/random";
import { type Caller, Room } from "../shared/room";
import type { Visitor } from "../shared/sockets";
import { holderOf, ownsOrIsAdmin, rematchIdOf } from "../shared/tokens";
import {
  DUEL_FOLDING,
  type DuelRecord,
  keyHashesIn,
  orderIn,
  type Seating,
  seatingOf,
} from "./record";

const seatOf = ({ keyHashes }: DuelRecord, { key }: Caller) =>
  holderOf(key, keyHashes) as Result<Seat>;

function viewFor(record: DuelRecord, caller: Caller): Result<Duel> {
  const seat = seatOf(record, caller);
  return ok(view(record.state, { origin: caller.origin, seat: seat.ok ? seat.value : null }));
}

/** Each key follows its fighter into the other seat. */
function rematchSeating({ state, keyHashes }: DuelRecord): Result<Seating> {
  const id = state.rematchId ?? rematchIdOf(state.id, keyHashes);
  return mapped(rematchOf(state, id), (order) => seatingOf(order, [keyHashes[1], keyHashes[0]]));
}

export class DuelRoom extends DurableObject<Env> {
  readonly #room = new Room<DuelRecord, DuelEvent, Visitor, DuelMessage>(this.ctx, this.env, {
    noun: "duel",
    ...DUEL_FOLDING,
  });

  create(seating: Seating, caller: Caller): Result<Duel> {
    const start = (): DuelRecord => ({
      state: startDuel(orderIn(seating), secureRandom),
      keyHashes: keyHashesIn(seating),
    });
    return this.#room.create(
      () => ok({ state: start(), event: null }),
      (record) => viewFor(record, caller),
    );
  }

  /** A key takes its seat. Without one, or where that cannot be stored, the read still succeeds. */
  read(caller: Caller): Result<Duel> {
    const joined = this.#run(caller, { type: "join" });
    return joined.ok ? joined : this.#room.enter((record) => viewFor(record, caller));
  }

  act(caller: Caller, request: DuelActionRequest): Result<Duel> {
    return this.#run(caller, { type: "play", ...request });
  }

  rename(caller: Caller, name: string): Result<Duel> {
    return this.#run(caller, { type: "name", name });
  }

  async rematch(caller: Caller): Promise<Result<Duel>> {
    const seating = this.#room.enter((record) =>
      andThen(seatOf(record, caller), () => rematchSeating(record)),
    );
    if (!seating.ok) return seating;
    const { id } = seating.value;
    const next = await ask(this.env.DUELS, id, (room) => room.create(seating.value, caller));
    if (!next.ok) return next;
    // Other requests may have come in while it was being made, so the room is entered afresh.
    return this.#room.enter((record) => {
      if (record.state.rematchId === null) this.#store(record, { type: "rematch", id });
      return next;
    });
  }

  remove(caller: Caller): Promise<Result<unknown>> {
    return this.#room.remove(caller, ({ keyHashes }) => ownsOrIsAdmin(caller, keyHashes));
  }

  override fetch(request: Request): Response {
    return this.#room.connect(request, {}, (record, socket) => this.#show(record, [socket]));
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    answerWatcher(this.#room.sockets, socket, data);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#room.sockets.release(socket);
  }

  override alarm(): Promise<void> {
    return this.#room.schedule.ring();
  }

  #run(caller: Caller, command: DuelCommand): Result<Duel> {
    return this.#room.enter((record) => {
      const events = andThen(seatOf(record, caller), (seat) =>
        decide(record.state, command, { seat, random: secureRandom }),
      );
      if (!events.ok) return events;
      for (const event of events.value) {
        const stored = this.#store(record, event);
        if (!stored.ok) return stored;
      }
      return viewFor(record, caller);
    });
  }

  /** The rules put an end to everything but renaming. */
  #store(record: DuelRecord, event: DuelEvent): Result<void> {
    const room = this.#room;
    const stored =
      event.type === "named" ? room.appendWithinLimit(event) : ok(room.journal.append(event));
    if (stored.ok) this.#show(record);
    return stored;
  }

  #show({ state }: DuelRecord, to = this.#room.sockets.all()): void {
    this.#room.sockets.sendWithLinks(to, (origin) => ({
      type: "duel",
      duel: view(state, { origin, seat: null }),
    }));
  }
}
