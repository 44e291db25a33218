import { DurableObject } from "cloudflare:workers";
import { ok, type Result } from "../../contract/result";
import type {
  Analysis,
  Game,
  Move,
  MovePage,
  RematchRequest,
  RevealedLayout,
  Review,
} from "../../contract/types";
import { writeMbfHex } from "../../formats/mbf";
import type { Env } from "../env";
import type { NewRace } from "../race/create";
import { ask } from "../shared/ask";
import { refusalFor } from "../shared/faults";
import { linkRematch } from "../shared/rematch";
import { type Caller, Room } from "../shared/room";
import { type Condition, isNoEntry, mayPlay, mayWatch, showsItsMines } from "./access";
import { challengeFrom } from "./challenge";
import { hintFor, reviewOf } from "./coaching";
import { createGame, type NewGame, rematchOf } from "./create";
import { EntryDuties } from "./entry";
import { movesAfter, pageOfMoves } from "./history";
import { Audience } from "./live/audience";
import { Conversation } from "./live/conversation";
import { playMoves, setPaused } from "./play";
import { applyToGame, type GameRecord, type Sender } from "./record";
import type { RoomOfGame } from "./room";
import { gameView } from "./view";

const ANYONE: Caller = { key: null, origin: "" };

/** One game. During a deploy a new Worker may call an old room, so methods change only by addition. */
export class GameRoom extends DurableObject<Env> {
  readonly #room: RoomOfGame = new Room(this.ctx, this.env, {
    noun: "game",
    apply: applyToGame,
    versionOf: ({ version }) => version,
    duties: () => this.#entry,
  });
  readonly #audience = new Audience(this.#room.sockets);
  readonly #entry: EntryDuties = new EntryDuties(this.env.RACES, this.#room, this.#audience);
  readonly #conversation = new Conversation(this.#room, this.#audience, this.#play.bind(this));

  create(order: NewGame, origin: string): Result<Game> {
    return this.#room.create(
      () => createGame(order),
      (record) => ok(gameView(record, origin)),
    );
  }

  read(caller: Caller): Result<Game> {
    return this.#when(caller, [mayWatch], (record) => ok(gameView(record, caller.origin)));
  }

  move(caller: Caller, moves: Move[], resend: Sender["resend"]): Result<Game> {
    return this.#gameAfter(caller, [mayPlay], (record) =>
      this.#play(record, moves, { player: null, resend }),
    );
  }

  pause(caller: Caller, paused: boolean): Result<Game> {
    return this.#gameAfter(caller, [mayPlay, isNoEntry], (record) => {
      const event = setPaused(record, paused);
      if (!event.ok || !event.value) return event;
      const stored = this.#room.appendWithinLimit(event.value);
      if (stored.ok) this.#audience.showGame(record);
      return stored;
    });
  }

  moves(caller: Caller, after: number): Result<MovePage> {
    return this.#when(caller, [mayWatch], (record) =>
      ok(pageOfMoves(this.#room.journal, record, after)),
    );
  }

  layout(caller: Caller): Result<RevealedLayout> {
    return this.#when(caller, [mayWatch, showsItsMines], ({ layout }) =>
      ok({ layout: [...layout], mbf: writeMbfHex(layout) }),
    );
  }

  hint(caller: Caller): Result<Analysis> {
    return this.#when(caller, [mayPlay], (record) => {
      const hint = hintFor(record);
      if (!hint.ok || record.assisted) return hint;
      this.#room.journal.append({ type: "hint" });
      this.#entry.afterChange(record);
      this.#audience.showGame(record);
      return hint;
    });
  }

  review(caller: Caller): Result<Review> {
    return this.#when(caller, [mayWatch, showsItsMines], (record) =>
      ok(reviewOf(record, movesAfter(this.#room.journal, 0))),
    );
  }

  challenge(): Result<Omit<NewRace, "id">> {
    return this.#when(ANYONE, [isNoEntry, showsItsMines], (record) => ok(challengeFrom(record)));
  }

  async rematch(caller: Caller, request: RematchRequest): Promise<Result<Game>> {
    const order = this.#when(caller, [mayPlay, isNoEntry], (record) => rematchOf(record, request));
    if (!order.ok) return order;
    const { id } = order.value;
    const next = await ask(this.env.GAMES, id, (room) => room.create(order.value, caller.origin));
    return linkRematch(this.#room, next, (record: GameRecord) => this.#audience.showGame(record));
  }

  async remove(caller: Caller): Promise<Result<unknown>> {
    const allowed = this.#when(caller, [mayPlay, isNoEntry], () => ok(null));
    if (!allowed.ok) return allowed;
    return this.#room.erase().then(ok, (error) => refusalFor(error, "a deletion"));
  }

  override fetch(request: Request): Response {
    return this.#conversation.open(request);
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    this.#conversation.hear(socket, data);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#conversation.close(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.#conversation.close(socket);
  }

  override alarm(): Promise<void> {
    return this.#room.schedule.ring();
  }

  /** The runtime holds back answers and messages until the row is safely written. */
  #play(record: GameRecord, moves: readonly Move[], sender: Sender): Result<unknown> {
    const event = playMoves(record, moves, sender);
    if (!event.ok || !event.value) return event;
    this.#room.journal.append(event.value);
    this.#entry.afterChange(record);
    this.#audience.showChange(record, event.value);
    return event;
  }

  #when<Value>(
    caller: Caller,
    conditions: Condition[],
    work: (record: GameRecord) => Result<Value>,
  ): Result<Value> {
    return this.#room.enter((record) => {
      const unmet = conditions.map((condition) => condition(record, caller)).find((met) => !met.ok);
      return unmet ?? work(record);
    });
  }

  /** Answers with the game as the change left it. */
  #gameAfter(
    caller: Caller,
    conditions: Condition[],
    change: (record: GameRecord) => Result<unknown>,
  ): Result<Game> {
    return this.#when(caller, conditions, (record) => {
      const changed = change(record);
      return changed.ok ? ok(gameView(record, caller.origin)) : changed;
    });
  }
}
