import type * as z from "zod";
import { ok, refused, type Result } from "../../../contract/result";
import { clientMessage, refOnly } from "../../../contract/schemas/socket-messages";
import { checkBatchSize, validate } from "../../../contract/schemas/validate";
import type { Move } from "../../../contract/types";
import { isTooFast, readMessage, SUBJECT, TOO_FAST } from "../../shared/inbox";
import { holderOf, newId } from "../../shared/tokens";
import type { GameRecord, Sender } from "../record";
import type { RoomOfGame } from "../room";
import { isRaceOpen } from "../state";
import type { Audience } from "./audience";
import { Holds } from "./holds";

type Message<Type = string> = z.output<typeof clientMessage> & { type: Type };
type Play = (record: GameRecord, moves: readonly Move[], sender: Sender) => Result<unknown>;

const ONLY_WATCHING = refused(
  "missing_key",
  "This socket only watches. To play, send join with the key.",
);

/** The game's side of the socket protocol. Every refused message is answered. */
export class Conversation {
  readonly #room: RoomOfGame;
  readonly #audience: Audience;
  readonly #play: Play;
  readonly #holds = new Holds();

  constructor(room: RoomOfGame, audience: Audience, play: Play) {
    this.#room = room;
    this.#audience = audience;
    this.#play = play;
  }

  open(request: Request): Response {
    const guest = { id: newId(), plays: false, name: null, client: null };
    return this.#room.connect(request, guest, (record, socket) => {
      this.#audience.showGame(record, [socket]);
      if (!isRaceOpen(record)) this.#audience.showPresence(record);
      // The race's close is now due, as there is somebody to tell.
      else this.#room.inBackground(this.#room.schedule.check());
    });
  }

  hear(socket: WebSocket, data: string | ArrayBuffer): void {
    const json = readMessage(data);
    const handled = isTooFast(socket)
      ? TOO_FAST
      : json.ok
        ? this.#handle(socket, json.value)
        : json;
    if (handled.ok) return;
    const ref = json.ok ? (refOnly.safeParse(json.value).data?.ref ?? null) : null;
    if (ref !== null && this.#room.sockets.guestOf(socket).client)
      this.#holds.note(socket, ref, handled.refusal);
    this.#room.sockets.refuse(socket, ref, handled.refusal);
  }

  close(socket: WebSocket): void {
    this.#room.sockets.release(socket);
    this.#room.enter((record) => ok(this.#audience.showPresence(record, socket)));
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
      return ok(this.#audience.showPointer(record, socket, message.cell));
    });
  }

  #join(
    record: GameRecord,
    socket: WebSocket,
    { key, name = null, client = null }: Message<"join">,
  ): Result<unknown> {
    const before = this.#room.sockets.guestOf(socket);
    const holder = key ? holderOf(key, [record.keyHash]) : null;
    const plays = holder?.ok ?? false;
    if (plays && client) this.#audience.forgetClient(client);
    this.#room.sockets.remember(socket, { ...before, plays, name, client, replaced: false });
    if (isRaceOpen(record) && !before.plays) this.#audience.showGame(record, [socket]);
    if (plays || before.plays) this.#audience.showPresence(record);
    return holder ?? ok(null);
  }

  #move(record: GameRecord, socket: WebSocket, { ref, moves }: Message<"moves">): Result<unknown> {
    const refusal = this.#holds.refusalFor(socket, ref);
    if (refusal) return { ok: false, refusal };
    const { name: player, client } = this.#room.sockets.guestOf(socket);
    const played = this.#play(record, moves, { player, resend: client ? { client, ref } : null });
    if (played.ok)
      this.#room.sockets.send([socket], { type: "done", ref, version: record.version });
    return played;
  }
}
