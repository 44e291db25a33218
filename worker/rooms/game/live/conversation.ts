import type * as z from "zod";
import { mapped, ok, refused, type Result } from "../../../../core/contract/result";
import { playerId } from "../../../../core/contract/schemas/report";
import { clientMessage, refOnly } from "../../../../core/contract/schemas/socket-messages";
import { checkBatchSize, validate } from "../../../../core/contract/schemas/validate";
import { idFrom } from "../../../../core/random/tokens";
import { isTooFast, readMessage, SUBJECT, TOO_FAST } from "../../shared/inbox";
import { hashOf, holderOf, newId } from "../../shared/tokens";
import { isSealed } from "../access";
import type { Host } from "../host";
import { playMoves } from "../play";
import { type GameRecord, keyHashesOf } from "../record";
import type { RoomOfGame } from "../room";
import { Holds } from "./holds";

type Message<Type = string> = z.output<typeof clientMessage> & { type: Type };

const ONLY_WATCHING = refused(
  "missing_key",
  "This socket only watches. To play, send join with the key.",
);

/** The game's side of the socket protocol. Every refused message is answered. */
export class Conversation {
  readonly #room: RoomOfGame;
  readonly #host: Host;
  readonly #holds = new Holds();

  constructor(room: RoomOfGame, host: Host) {
    this.#room = room;
    this.#host = host;
  }

  /** A page names itself at once, so that the maker's own socket is taken for no visitor. */
  open(request: Request): Response {
    const page = playerId.safeParse(new URL(request.url).searchParams.get("player")).data;
    const guest = {
      id: page ?? newId(),
      isPage: page !== undefined,
      plays: false,
      name: null,
      client: null,
    };
    return this.#room.connect(request, guest, (record, socket) => {
      this.#host.audience.showGame(record, [socket]);
      this.#host.welcome(record, page);
      // The race's close is now due, as there is somebody to tell.
      if (isSealed(record)) this.#room.inBackground(this.#room.schedule.check());
      else if (!page) this.#host.presence.announce(record);
    });
  }

  receive(socket: WebSocket, data: string | ArrayBuffer): void {
    const json = readMessage(data);
    const allowed = isTooFast(socket) ? TOO_FAST : json;
    const handled = allowed.ok ? this.#handle(socket, allowed.value) : allowed;
    if (handled.ok) return;
    const ref = json.ok ? (refOnly.safeParse(json.value).data?.ref ?? null) : null;
    if (ref !== null && this.#room.sockets.guestOf(socket).client)
      this.#holds.note(socket, ref, handled.refusal);
    this.#room.sockets.refuse(socket, ref, handled.refusal);
  }

  close(socket: WebSocket, wasLeft: boolean): void {
    const { isPage, plays } = this.#room.sockets.guestOf(socket);
    this.#room.sockets.release(socket);
    this.#room.enter((record) => {
      this.#host.presence.announce(record, socket);
      return wasLeft && isPage && plays ? this.#host.pauseIfDeserted(record, socket) : ok(null);
    });
  }

  #handle(socket: WebSocket, json: unknown): Result<unknown> {
    const counted = checkBatchSize(json);
    const read = counted.ok ? validate(clientMessage, json, SUBJECT) : counted;
    if (!read.ok) return read;
    const message = read.value;
    return this.#room.enter((record) => {
      if (message.type === "join") return this.#join(record, socket, message);
      if (!this.#room.sockets.guestOf(socket).plays) return ONLY_WATCHING;
      if (message.type === "moves") return this.#move(record, socket, message);
      if (message.type === "report") return this.#report(record, socket, message);
      return ok(this.#host.audience.showPointer(record, socket, message.cell));
    });
  }

  #join(
    record: GameRecord,
    socket: WebSocket,
    { key, name = null, client = null }: Message<"join">,
  ): Result<unknown> {
    const { sockets } = this.#room;
    const before = sockets.guestOf(socket);
    const holder = key ? holderOf(key, keyHashesOf(record)) : null;
    const plays = holder?.ok ?? false;
    const id = plays && client && !before.isPage ? idFrom(record.state.id, client) : before.id;
    const guest = { ...before, id, plays, name, client, keyHash: key ? hashOf(key) : undefined };
    sockets.remember(socket, guest);
    if (plays && guest.isPage) {
      this.#host.presence.noteSocket(id);
      sockets.send([socket], {
        type: "confirmed",
        ...this.#host.confirm(record, id, guest.origin),
      });
    } else if (isSealed(record) && !before.plays) this.#host.audience.showGame(record, [socket]);
    if (plays || before.plays || guest.isPage) this.#host.presence.announce(record);
    return holder ?? ok(null);
  }

  #move(record: GameRecord, socket: WebSocket, { ref, moves }: Message<"moves">): Result<unknown> {
    const refusal = this.#holds.refusalFor(socket, ref);
    if (refusal) return { ok: false, refusal };
    const { name: player, client, keyHash } = this.#room.sockets.guestOf(socket);
    const sender = { player, resend: client ? { client, ref } : null };
    return mapped(this.#host.store(record, playMoves(record, moves, sender), keyHash), () =>
      this.#room.sockets.send([socket], { type: "done", ref, version: record.state.version }),
    );
  }

  #report(record: GameRecord, socket: WebSocket, report: Message<"report">): Result<unknown> {
    const { keyHash } = this.#room.sockets.guestOf(socket);
    return mapped(this.#host.takeReport(record, report, keyHash), () => {
      const refs = this.#host.refsOf(record, report.playerId);
      this.#room.sockets.send([socket], { type: "received", refs });
    });
  }
}
