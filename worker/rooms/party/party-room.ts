import { DurableObject } from "cloudflare:workers";
import { andThen, mapped, ok, type Result } from "../../../core/contract/result";
import { partyMessage } from "../../../core/contract/schemas/party-requests";
import { validate } from "../../../core/contract/schemas/validate";
import type { Party, PartyRequest } from "../../../core/contract/types";
import { decide, type PartyCommand } from "../../../core/engine/party/decide";
import { startParty } from "../../../core/engine/party/state";
import { views } from "../../../core/engine/party/view";
import type { Env } from "../env";
import type { RoundReport } from "../game/party-reporter";
import { isTooFast, readMessage, SUBJECT, TOO_FAST } from "../shared/inbox";
import { secureRandom as random } from "../shared/random";
import { type Caller, Room } from "../shared/room";
import { hashOf, MISSING_KEY, newKey, ownsOrIsAdmin, WRONG_KEY } from "../shared/tokens";
import { Attendance } from "./attendance";
import { Conductor } from "./conductor";
import { allGamesOf } from "./games";
import {
  isStranger,
  makerKeyHashesOf,
  PARTY_FOLDING,
  type PartyRecord,
  type RoomOfParty,
  whoHolds,
} from "./record";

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

  async create(id: string, request: PartyRequest, maker: Caller): Promise<Result<Party>> {
    const secrets = { makerKeyHash: hashOf(maker.key!), secret: newKey() };
    const make = () =>
      mapped(startParty(id, request, random), (state) => ({
        state: { state, seats: {}, ...secrets },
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

  async report(gameId: string, report: RoundReport): Promise<Result<unknown>> {
    const taken = this.#room.enter((record) => ok(this.#conductor.take(record, gameId, report)));
    if (taken.ok && taken.value) await this.#changed();
    return taken;
  }

  async remove(caller: Caller): Promise<Result<unknown>> {
    const removed = await this.#room.remove(caller, (record) =>
      ownsOrIsAdmin(caller, makerKeyHashesOf(record)),
    );
    if (removed.ok) this.#conductor.forgetGames();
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

  /** The one message is `join`, which says who is there. It is answered with the party. */
  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    const { sockets } = this.#room;
    const json: Result<unknown> = isTooFast(socket) ? TOO_FAST : readMessage(data);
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
