import { DurableObject } from "cloudflare:workers";
import { dailyBoardOf, type Finish } from "../../../core/contract/dailies";
import type { RaceMessage } from "../../../core/contract/live";
import { andThen, mapped, ok, refused, type Result } from "../../../core/contract/result";
import type { Race } from "../../../core/contract/types";
import { playersIn } from "../../../core/engine/daily/counts";
import type { DailyInfo } from "../../../core/engine/daily/sync";
import {
  admit,
  decide,
  type Entering,
  entrantAt,
  type RaceCommand,
} from "../../../core/engine/race/decide";
import {
  entryOf,
  type EntryReport,
  isClosed,
  type RaceOrder,
  type RaceState,
  startDaily,
  startRace,
} from "../../../core/engine/race/state";
import { type Asked, view } from "../../../core/engine/race/view";
import type { Env } from "../env";
import { ask } from "../shared/ask";
import { discardGame, GAME_BATCH } from "../shared/disposal";
import { answerWatcher } from "../shared/inbox";
import { keepDays } from "../shared/lifetime";
import { secureRandom as random } from "../shared/random";
import { type Caller, Room } from "../shared/room";
import type { Visitor } from "../shared/sockets";
import { holderOf, ownsOrIsAdmin } from "../shared/tokens";
import { Audience } from "./audience";
import { Counter } from "./counter";
import { applyToRace, type RaceRecord, type RaceRow } from "./record";

const viewOf = (record: RaceRecord, origin: string, asked: Asked = { after: 0 }) =>
  view(record, { origin, now: Date.now() }, asked);

const CLOSED = refused("race_closed", "This board has closed.");

const mayDelete = ({ keyHash }: RaceRecord, caller: Caller) =>
  ownsOrIsAdmin(caller, [keyHash ?? null]);

const untold = ({ closedEarly, entries, told = 0 }: RaceRecord) =>
  closedEarly ? entries.slice(told, told + GAME_BATCH.games) : [];

/** A close that nobody watches needs no alarm, which a spent day could lose with the expiry. */
function nextDueAt(record: RaceRecord, isWatched: boolean): number {
  if (untold(record).length > 0) return Date.now() + GAME_BATCH.restMs;
  return isWatched && !isClosed(record, Date.now()) ? record.closesAt : Infinity;
}

/** One board and its standings. Each entry is a game of its own, so no move passes through here. */
export class RaceRoom extends DurableObject<Env> {
  readonly #room: Room<RaceRecord, RaceRow, Visitor, RaceMessage> = new Room(this.ctx, this.env, {
    noun: "race",
    apply: applyToRace,
    gamesOf: ({ entries }) => entries.map(({ gameId }) => gameId),
    tasks: () => ({
      neededUntil: ({ closesAt }) => closesAt,
      nextDueAt: (record) => nextDueAt(record, this.#room.sockets.all().length > 0),
      perform: (record) =>
        record.closedEarly ? this.#tellGames(record) : this.#audience.showAll(record),
    }),
  });
  readonly #counter = new Counter(this.ctx.storage);
  readonly #audience: Audience = new Audience(
    this.#room.sockets,
    () => this.#room.journal.state(),
    (record) => this.#sitePlayers(record),
  );

  create({ keyHash, ...order }: RaceOrder & { keyHash?: string }, origin: string): Result<Race> {
    const start = () => startRace(order, { now: Date.now(), random });
    return this.#room.create(
      () => mapped(start(), (state) => ({ state: { ...state, keyHash }, event: null })),
      (record) => ok(viewOf(record, origin)),
    );
  }

  openDaily(id: string): Result<null> {
    return this.#room.create(
      () => mapped(startDaily(dailyBoardOf(id)!, random), (state) => ({ state, event: null })),
      () => ok(null),
    );
  }

  read(origin: string, after: number, entry?: number): Result<Race> {
    return this.#room.enter((record) =>
      ok(viewOf(record, origin, { after, entry, sitePlayers: this.#sitePlayers(record) })),
    );
  }

  /** What a new entry's game is made from, while there is a place for one. */
  invite(): Result<Pick<RaceState, "id" | "course" | "closesAt">> {
    return this.#room.enter((record) => {
      const { id, course, closesAt } = record;
      return mapped(admit(record, Date.now()), () => ({ id, course, closesAt }));
    });
  }

  /** For the site's players, who are only counted, and so always have a place. */
  inviteToTry(): Result<Pick<RaceState, "id" | "course" | "closesAt">> {
    return this.#room.enter((record) => {
      const { id, course, closesAt } = record;
      return isClosed(record, Date.now()) ? CLOSED : ok({ id, course, closesAt });
    });
  }

  count(gameId: string, finish: Finish): Result<void> {
    return this.#room.enter(() => ok(this.#counter.add(gameId, finish)));
  }

  readDaily(): Result<DailyInfo> {
    return this.#room.enter((record) => {
      const closed = isClosed(record, Date.now());
      const course = closed ? record.course : null;
      return ok({ closed, course, counts: this.#counter.counts(), keepDays: keepDays(this.env) });
    });
  }

  /** Lists a game that has been made, and answers with its entry's number. */
  list(entering: Entering): Result<number> {
    return this.#room.enter((record) =>
      mapped(this.#obey(record, { ...entering, type: "enter" }), () =>
        entryOf(record, entering.gameId),
      ),
    );
  }

  report(gameId: string, report: EntryReport): Result<null> {
    return this.#room.enter((record) => this.#obey(record, { type: "report", gameId, report }));
  }

  async close({ key, origin }: Caller): Promise<Result<Race>> {
    const closed = this.#room.enter((record) =>
      andThen(holderOf(key, [record.keyHash ?? null]), () => {
        const obeyed = this.#obey(record, { type: "close" });
        this.#room.inBackground(this.#room.schedule.arm());
        return mapped(obeyed, () => record);
      }),
    );
    if (!closed.ok) return closed;
    await this.#tellGames(closed.value);
    return this.read(origin, 0);
  }

  remove(caller: Caller): Promise<Result<unknown>> {
    return this.#room.remove(caller, (record) => mayDelete(record, caller));
  }

  /** Takes an entry off the standings, and deletes its game. */
  async removeEntry(caller: Caller, entry: number): Promise<Result<unknown>> {
    const found = this.#room.enter((record) =>
      mapped(entrantAt(record, entry), ({ gameId }) => ({
        gameId,
        asOwner: mayDelete(record, caller),
      })),
    );
    if (!found.ok) return found;
    const { gameId, asOwner } = found.value;
    if (!asOwner.ok) {
      const asEntrant = await ask(this.env.GAMES, gameId, (room) => room.checkKey(caller));
      if (!asEntrant.ok) return asEntrant.refusal.code === "not_found" ? asOwner : asEntrant;
    }
    const removed = this.#room.enter((record) => this.#obey(record, { type: "remove", entry }));
    if (removed.ok) await discardGame(this.env, gameId);
    return removed;
  }

  override fetch(request: Request): Response {
    return this.#room.connect(request, {}, (record, socket) => {
      this.#audience.greet(record, socket);
      this.#room.inBackground(this.#room.schedule.check());
    });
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

  #sitePlayers({ id }: RaceRecord): number {
    return dailyBoardOf(id) ? playersIn(this.#counter.counts()) : 0;
  }

  #obey(record: RaceRecord, command: RaceCommand): Result<null> {
    return mapped(decide(record, command, Date.now()), (event) => {
      if (event) this.#audience.witness(record, () => this.#room.journal.append(event));
      return null;
    });
  }

  /** Each game keeps its own copy of the deadline. The alarm goes on from where this stops. */
  async #tellGames(record: RaceRecord): Promise<void> {
    const next = untold(record);
    const count = (record.told ?? 0) + next.length;
    const answers = await Promise.all(
      next.map(({ gameId }) => ask(this.env.GAMES, gameId, (room) => room.close(record.closesAt))),
    );
    if (answers.some((answer) => !answer.ok && answer.refusal.code === "unavailable")) return;
    this.#room.enter(({ told = 0 }) =>
      ok(count > told && this.#room.journal.append({ type: "told", count })),
    );
  }
}
