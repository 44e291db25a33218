import { DurableObject } from "cloudflare:workers";
import type { Report } from "../../../core/contract/commands";
import { andThen, mapped, ok, type Result } from "../../../core/contract/result";
import * as gameRequests from "../../../core/contract/schemas/game-requests";
import * as pageRequests from "../../../core/contract/schemas/report";
import type {
  Analysis,
  ClickPage,
  Game,
  Move,
  MovePage,
  RematchRequest,
  RevealedLayout,
  Review,
} from "../../../core/contract/types";
import type { OwnTry } from "../../../core/engine/daily/sync";
import { challengeFrom } from "../../../core/engine/game/challenge";
import { closeEarly, resign } from "../../../core/engine/game/contest";
import { deal } from "../../../core/engine/game/dealt";
import { layoutOf } from "../../../core/engine/game/state";
import type { Confirmed } from "../../../core/engine/game/sync";
import { view } from "../../../core/engine/game/view";
import type { RaceOrder } from "../../../core/engine/race/state";
import { writeMbfHex } from "../../../core/formats/mbf";
import type { Env } from "../env";
import { ask } from "../shared/ask";
import { parseBatch } from "../shared/parse-body";
import { type Caller, Room } from "../shared/room";
import { hashOf } from "../shared/tokens";
import { type Condition, isNoEntry, mayDelete, mayPlay, mayWatch, showsItsMines } from "./access";
import { hintFor, reviewOf } from "./coaching";
import { createGame, type NewGame, rematchOf, successorsOf, uploadGame } from "./create";
import { addGroups, finishOf } from "./daily-try";
import { pageOfClicks, pageOfMoves } from "./history";
import { Host } from "./host";
import { Conversation } from "./live/conversation";
import { creationOrder, uploadOrder } from "./orders";
import { playRound, type RoundOrder } from "./party";
import type { RoundReport } from "./party-reporter";
import { playCommand, playMoves, rowOf, type Sender } from "./play";
import { type GameRecord, nowIn } from "./record";
import { GAME_FOLDING, type RoomOfGame } from "./room";

type Answer<Value> = Result<Value> | Promise<Result<Value>>;
type Work<Value> = (record: GameRecord) => Result<Value>;

const ANYONE: Caller = { key: null, origin: "" };
/** The close codes of a page that was closed or left, as against one whose network failed. */
const LEFT = [1000, 1001];

/** Only a party's shared board tells its keys apart. */
const holderIn = ({ keyHashes }: GameRecord, { key }: Caller) =>
  keyHashes && key ? hashOf(key) : undefined;

const viewOf = (record: GameRecord, origin: string) =>
  view(record.state, { origin, now: nowIn(record) });

/** One game. During a deploy a new Worker may call an old room, so methods change only by addition. */
export class GameRoom extends DurableObject<Env> {
  readonly #room: RoomOfGame = new Room(this.ctx, this.env, {
    noun: "game",
    ...GAME_FOLDING,
    tasks: () => this.#host.tasks,
  });
  readonly #host: Host = new Host(this.env, this.#room);
  readonly #conversation = new Conversation(this.#room, this.#host);

  create(order: NewGame, origin: string): Result<Game> {
    return this.#room.create(
      () => createGame(order),
      (record) => ok(viewOf(record, origin)),
    );
  }

  upload(caller: Caller, order: NewGame, report: Report): Result<Confirmed> {
    return this.#room.create(
      () => uploadGame(order, report),
      () => this.report(caller, report),
    );
  }

  report(caller: Caller, report: Report): Result<Confirmed> {
    return this.#when(caller, [mayPlay], (record) =>
      mapped(this.#host.takeReport(record, report, holderIn(record, caller)), () => {
        this.#host.welcome(record, report.playerId);
        this.#host.presence.notePoll(record, report);
        return this.#host.confirm(record, report.playerId, caller.origin);
      }),
    );
  }

  read(caller: Caller): Answer<Game> {
    return this.#visit(caller, mayWatch, (record) => ok(viewOf(record, caller.origin)));
  }

  move(caller: Caller, moves: Move[], resend: Sender["resend"]): Answer<Game> {
    return this.#visit(caller, mayPlay, (record) => {
      const played = playMoves(record, moves, { player: null, resend });
      const noted = mapped(played, (row) => row && { ...row, scriptAt: Date.now() });
      return mapped(this.#host.store(record, noted, holderIn(record, caller)), () => {
        this.#host.presence.announceToPages(record);
        return viewOf(record, caller.origin);
      });
    });
  }

  // These four take a body that is too large for the Worker to validate.

  createFromBytes(id: string, keyHash: string, body: ArrayBuffer, origin: string): Result<Game> {
    const order = andThen(parseBatch(gameRequests.newGame, body), (request) =>
      creationOrder(id, keyHash, request),
    );
    return andThen(order, (valid) => this.create(valid, origin));
  }

  uploadFromBytes(caller: Caller, id: string, body: ArrayBuffer): Result<Confirmed> {
    return andThen(parseBatch(pageRequests.upload, body), ({ game, ...report }) =>
      andThen(uploadOrder(id, caller.key, game), (order) => this.upload(caller, order, report)),
    );
  }

  reportFromBytes(caller: Caller, body: ArrayBuffer): Result<Confirmed> {
    return andThen(parseBatch(pageRequests.report, body), (report) => this.report(caller, report));
  }

  moveFromBytes(caller: Caller, body: ArrayBuffer, resend: Sender["resend"]): Answer<Game> {
    const moves = parseBatch(gameRequests.moves, body);
    return moves.ok ? this.move(caller, moves.value, resend) : moves;
  }

  pause(caller: Caller, paused: boolean): Answer<Game> {
    return this.#visit(caller, mayPlay, (record) => {
      const stored = this.#host.store(record, playCommand(record, { type: "pause", paused }));
      return mapped(stored, () => viewOf(record, caller.origin));
    });
  }

  resign(caller: Caller): Result<Game> {
    return this.#when(caller, [mayPlay], (record) => {
      const stored = this.#host.store(record, mapped(resign(record.state, nowIn(record)), rowOf));
      return mapped(stored, () => viewOf(record, caller.origin));
    });
  }

  /** For the page of a contest's player, which has no name here yet. */
  deal(caller: Caller): Result<Confirmed> {
    return this.#when(caller, [mayPlay], (record) => {
      const stored = this.#host.store(record, ok(rowOf(deal(record.state, nowIn(record)))));
      return mapped(stored, () => this.#host.confirm(record, "", caller.origin));
    });
  }

  /** Its id follows from its key, so whoever can name it holds that. */
  beginTry(order: NewGame, origin: string): Result<OwnTry & { confirmed: Confirmed }> {
    return this.#room.create(
      () => createGame(order),
      (record) => {
        addGroups(this.#room, record, order.groups ?? []);
        return ok({ confirmed: this.#host.confirm(record, "", origin), finish: finishOf(record) });
      },
    );
  }

  async readTry(caller: Caller): Promise<Result<OwnTry>> {
    const found = this.#when(caller, [mayPlay], ok);
    if (found.ok) await this.#host.tasks.catchUp(found.value);
    return mapped(found, (record) => ({ finish: finishOf(record) }));
  }

  /** For its race, which has closed early. */
  close(at: number): Result<unknown> {
    return this.#room.enter((record) =>
      this.#host.store(record, ok(rowOf(closeEarly(record.state, at)))),
    );
  }

  playRound(order: RoundOrder): Result<RoundReport> {
    return playRound(this.#room, this.#host, order);
  }

  hint(caller: Caller): Answer<Analysis> {
    return this.#visit(caller, mayPlay, (record) =>
      andThen(playCommand(record, { type: "hint" }), (row) => {
        const hint = hintFor(record);
        return mapped(this.#host.store(record, ok(row)), () => hint);
      }),
    );
  }

  moves(caller: Caller, after: number): Answer<MovePage> {
    return this.#visit(caller, mayWatch, (record) =>
      ok(pageOfMoves(this.#room.journal, record, after)),
    );
  }

  clicks(caller: Caller, after: number): Answer<ClickPage> {
    return this.#visit(caller, mayWatch, (record) =>
      ok(pageOfClicks(this.#room.journal, record, after)),
    );
  }

  layout(caller: Caller): Answer<RevealedLayout> {
    return this.#visit(caller, mayWatch, (record) => {
      const layout = layoutOf(record.state);
      return mapped(showsItsMines(record, caller), () => ({
        layout: [...layout],
        mbf: writeMbfHex(layout),
      }));
    });
  }

  review(caller: Caller): Answer<Review> {
    return this.#visit(caller, mayWatch, (record) =>
      mapped(showsItsMines(record, caller), () => reviewOf(this.#room.journal, record)),
    );
  }

  challenge(): Result<Omit<RaceOrder, "id">> {
    return this.#when(ANYONE, [isNoEntry, showsItsMines], (record) => {
      const order = challengeFrom(record.state, nowIn(record));
      return ok(record.hasFalseTime ? { ...order, targetMs: null } : order);
    });
  }

  async rematch(caller: Caller, request: RematchRequest): Promise<Result<Game>> {
    const order = this.#when(caller, [mayPlay, isNoEntry], (record) => rematchOf(record, request));
    if (!order.ok) return order;
    const { id } = order.value;
    const next = await ask(this.env.GAMES, id, (room) => room.create(order.value, caller.origin));
    if (!next.ok) return next;
    // Other requests may have come in while it was being made, so the room is entered afresh.
    return this.#room.enter((record) => {
      const row = rowOf(
        record.state.rematchId ? [] : [{ type: "shared" }, { type: "rematch", id }],
      );
      return andThen(this.#host.store(record, ok(row)), () => next);
    });
  }

  successors(caller: Caller): Result<{ game: Game; successors: string[] }> {
    return this.#when(caller, [mayWatch], (record) =>
      ok({ game: viewOf(record, caller.origin), successors: successorsOf(record) }),
    );
  }

  summon(caller: Caller): Result<void> {
    return this.#when(caller, [mayPlay], () => ok(this.#host.audience.summon()));
  }

  remove(caller: Caller): Promise<Result<unknown>> {
    return this.#room.remove(caller, (record) =>
      andThen(mayDelete(record, caller), () => isNoEntry(record, caller)),
    );
  }

  /** For its race, which keeps no entrant's key. */
  checkKey(caller: Caller): Result<unknown> {
    return this.#when(caller, [mayPlay], () => ok(null));
  }

  /** For its race or party, which has been deleted or has removed it. */
  discard(): Promise<Result<unknown>> {
    return this.#room.discard();
  }

  override fetch(request: Request): Response {
    return this.#conversation.open(request);
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    this.#conversation.receive(socket, data);
  }

  override webSocketClose(socket: WebSocket, code: number): void {
    this.#conversation.close(socket, LEFT.includes(code));
  }

  override webSocketError(socket: WebSocket): void {
    this.#conversation.close(socket, false);
  }

  override alarm(): Promise<void> {
    return this.#room.schedule.ring();
  }

  #when<Value>(caller: Caller, conditions: Condition[], work: Work<Value>): Result<Value> {
    return this.#room.enter((record) => {
      const unmet = conditions.map((condition) => condition(record, caller)).find((met) => !met.ok);
      return unmet ?? work(record);
    });
  }

  /** A request through the API, which may be the first sign that a page's game has company. */
  #visit<Value>(caller: Caller, condition: Condition, work: Work<Value>): Answer<Value> {
    const welcomed = this.#when(caller, [condition], (record) => ok(this.#host.welcome(record)));
    return welcomed.ok ? this.#host.catchUp.after(() => this.#room.enter(work)) : welcomed;
  }
}
