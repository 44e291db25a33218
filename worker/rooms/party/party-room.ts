import { DurableObject } from "cloudflare:workers";
import { andThen, mapped, ok, refused, type Result } from "../../../core/contract/result";
import { claim, partyMessage } from "../../../core/contract/schemas/party-requests";
import { validate } from "../../../core/contract/schemas/validate";
import type { Party, PartyRequest } from "../../../core/contract/types";
import type { Deal } from "../../../core/engine/game/sync";
import { decide, type PartyCommand } from "../../../core/engine/party/decide";
import { startParty, statusOf } from "../../../core/engine/party/state";
import { views } from "../../../core/engine/party/view";
import type { Env } from "../env";
import type { RoundReport } from "../game/party-reporter";
import { ask } from "../shared/ask";
import { isTooFast, readMessage, SUBJECT, TOO_FAST } from "../shared/inbox";
import { secureRandom as random } from "../shared/random";
import { type Caller, Room } from "../shared/room";
import { hashOf, MISSING_KEY, newKey, ownsOrIsAdmin, WRONG_KEY } from "../shared/tokens";
import { Attendance } from "./attendance";
import { Conductor } from "./conductor";
import { allGamesOf } from "./games";
import { withdrawFromGroup } from "./group-reporter";
import {
  isStranger,
  makerKeyHashesOf,
  PARTY_FOLDING,
  type PartyRecord,
  type RoomOfParty,
  whoHolds,
} from "./record";

const NOT_IN_ROUND = refused("wrong_key", "This key has no board in the latest round.");

const isClaim = (json: unknown) => (json as { type?: unknown } | null)?.type === "progress";

const hashOrNull = (key: string | null) => (key === null ? null : hashOf(key));

/** A group's seats, rounds and points. Each board is a game of its own, so no move passes through here. */
export class PartyRoom extends DurableObject<Env> {
  readonly #room: RoomOfParty = new Room(this.ctx, this.env, {
    noun: "party",
    ...PARTY_FOLDING,
    tasks: () => this.#conductor,
    gamesOf: () => allGamesOf(this.#room.journal),
  });
  readonly #attendance = new Attendance(this.ctx, this.#room.sockets);
  readonly #conductor: Conductor = new Conductor(this.env, this.#room, this.#attendance);

  async create(
    id: string,
    request: PartyRequest,
    maker: Caller,
    groupId?: string,
  ): Promise<Result<Party>> {
    const group = groupId ? { id: groupId, untold: [] } : undefined;
    const secrets = { makerKeyHash: hashOf(maker.key!), secret: newKey() };
    const make = () =>
      mapped(startParty(id, request, random), (state) => ({
        state: { state, seats: {}, ...secrets, group },
        event: null,
      }));
    const made = this.#room.create(make, ok);
    return made.ok ? this.read(maker) : made;
  }

  async read({ key, origin }: Caller): Promise<Result<Party>> {
    const keyHash = hashOrNull(key);
    const admitted = await this.#admit(keyHash);
    return admitted.ok ? this.#view(keyHash, origin) : admitted;
  }

  /** Seats a player, unless this very key has a seat. With the maker's key, it is the maker's seat. */
  async join({ key }: Caller, name: string, keyHash: string): Promise<Result<number>> {
    const asker = hashOrNull(key);
    const admitted = await this.#admit(asker);
    if (!admitted.ok) return admitted;
    const seated = this.#room.enter((record) => {
      const isRepeat = keyHash in record.seats;
      const joined = isRepeat
        ? ok(undefined)
        : this.#obey(record, asker, { type: "join", name }, keyHash);
      return mapped(joined, () => record.seats[keyHash]!);
    });
    if (seated.ok) await this.#admit(keyHash);
    return seated;
  }

  async command({ key, origin }: Caller, command: PartyCommand): Promise<Result<Party>> {
    const keyHash = hashOrNull(key);
    const admitted = await this.#admit(keyHash);
    if (!admitted.ok) return admitted;
    if (keyHash === null) return MISSING_KEY;
    const obeyed = this.#room.enter((record) => this.#obey(record, keyHash, command));
    if (!obeyed.ok) return obeyed;
    // The countdown is shown while its games are being made.
    if (command.type === "start") this.#conductor.tellNow();
    if (command.type === "remove") this.#turnAwayStrangers();
    await this.#conductor.advance();
    this.#conductor.tell();
    return this.#view(keyHash, origin);
  }

  /**
   * Hands a page its board. Asked during the countdown, it answers at the end of it, so that a slow
   * line costs its delay once and not three times.
   */
  async deal(caller: Caller): Promise<Result<Deal>> {
    const keyHash = hashOrNull(caller.key);
    const admitted = await this.#admit(keyHash);
    if (!admitted.ok) return admitted;
    while (this.#countdownMs() > 0) await scheduler.wait(this.#countdownMs());
    await this.#conductor.advance();
    const found = this.#room.enter((record) => {
      const { player } = whoHolds(record, keyHash);
      const { state } = record;
      const hasBegun = statusOf(state, Date.now()) !== "countdown";
      if (player === null || !hasBegun || !state.round?.entrants.includes(player))
        return NOT_IN_ROUND;
      return ok(this.#conductor.stage(record).gameIdOf(player));
    });
    if (!found.ok) return found;
    const id = found.value;
    const dealt = await ask(this.env.GAMES, id, (room) => room.deal(caller));
    return mapped(dealt, (confirmed) => ({ id, confirmed }));
  }

  async report(gameId: string, report: RoundReport): Promise<Result<unknown>> {
    const taken = this.#room.enter((record) => ok(this.#conductor.take(record, gameId, report)));
    if (taken.ok && taken.value) await this.#changed();
    return taken;
  }

  async remove(caller: Caller): Promise<Result<unknown>> {
    const found = this.#room.enter(ok);
    const removed = await this.#room.remove(caller, (record) =>
      ownsOrIsAdmin(caller, makerKeyHashesOf(record)),
    );
    if (!removed.ok) return removed;
    this.#conductor.forgetGames();
    if (found.ok) await withdrawFromGroup(this.env, found.value);
    return removed;
  }

  override async fetch(request: Request): Promise<Response> {
    await this.#conductor.advance();
    const guest = { keyHash: null, heardAt: Date.now() };
    return this.#room.connect(request, guest, (record, socket) => {
      this.#conductor.show(record, [socket]);
      if (this.#room.sockets.all().length > 1) this.#conductor.tell();
    });
  }

  /** `join` says who is there, and is answered with the party. A page's progress is not answered. */
  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    const { sockets } = this.#room;
    const json: Result<unknown> = isTooFast(socket) ? TOO_FAST : readMessage(data);
    if (json.ok && isClaim(json.value)) return this.#takeClaim(socket, json.value);
    const message = andThen(json, (value) => validate(partyMessage, value, SUBJECT));
    const joined = andThen(message, ({ key }) => this.#identify(socket, hashOrNull(key ?? null)));
    if (!joined.ok) return sockets.refuse(socket, null, joined.refusal);
    await this.#conductor.advance();
    this.#room.enter((record) => this.#conductor.show(record, [socket]));
    if (joined.value && sockets.all().length > 1) this.#conductor.tell();
  }

  override webSocketClose(socket: WebSocket): Promise<void> {
    this.#room.sockets.release(socket);
    return this.#changed();
  }

  override webSocketError(socket: WebSocket): Promise<void> {
    return this.webSocketClose(socket);
  }

  override alarm(): Promise<void> {
    return this.#room.schedule.ring();
  }

  #countdownMs(): number {
    const startsAt = this.#room.journal.state()?.state.round?.startsAt ?? 0;
    return startsAt - Date.now();
  }

  async #takeClaim(socket: WebSocket, json: unknown): Promise<void> {
    const taken = andThen(validate(claim, json, SUBJECT), (valid) =>
      this.#room.enter((record) => ok(this.#conductor.takeClaim(record, socket, valid))),
    );
    if (!taken.ok) return this.#room.sockets.refuse(socket, null, taken.refusal);
    // Progress ends no round. But a room that has just woken has yet to hear from its games.
    if (taken.value && this.#conductor.knowsGames()) this.#conductor.tell();
    else if (taken.value) await this.#changed();
  }

  async #changed(): Promise<void> {
    await this.#conductor.advance();
    this.#conductor.tell();
  }

  /** Checks a key, counts its holder as there, and brings the party up to the present. */
  async #admit(keyHash: string | null): Promise<Result<unknown>> {
    const arrived = this.#room.enter((record) => {
      if (keyHash === null) return ok(false);
      if (isStranger(whoHolds(record, keyHash))) return WRONG_KEY;
      return ok(this.#attendance.noteRequest(keyHash));
    });
    if (arrived.ok) await (arrived.value ? this.#changed() : this.#conductor.advance());
    return arrived;
  }

  /** Answers whether the socket is now somebody else's. */
  #identify(socket: WebSocket, keyHash: string | null): Result<boolean> {
    return this.#room.enter((record) => {
      if (keyHash !== null && isStranger(whoHolds(record, keyHash))) return WRONG_KEY;
      const before = this.#room.sockets.guestOf(socket);
      this.#room.sockets.remember(socket, { ...before, keyHash, heardAt: Date.now() });
      if (keyHash !== null) this.#attendance.noteSocket(keyHash);
      return ok(keyHash !== before.keyHash);
    });
  }

  /** A removed player's sockets are told so, and go on as watchers. */
  #turnAwayStrangers(): void {
    const { sockets } = this.#room;
    for (const socket of sockets.all()) {
      const guest = sockets.guestOf(socket);
      const isKnown = this.#room.enter((record) =>
        ok(!isStranger(whoHolds(record, guest.keyHash))),
      );
      if (guest.keyHash === null || !isKnown.ok || isKnown.value) continue;
      sockets.remember(socket, { ...guest, keyHash: null });
      sockets.refuse(socket, null, WRONG_KEY.refusal);
    }
  }

  #obey(record: PartyRecord, asker: string | null, command: PartyCommand, keyHash?: string) {
    const context = { ...this.#conductor.stage(record), who: whoHolds(record, asker), random };
    return andThen(decide(record.state, command, context), (events) =>
      this.#conductor.store({ events, keyHash }),
    );
  }

  #view(keyHash: string | null, origin: string): Result<Party> {
    return this.#room.enter((record) =>
      ok(views(record.state, this.#conductor.stage(record))(whoHolds(record, keyHash), origin)),
    );
  }
}
