import { DAMAGED } from "../../../core/contract/hosting";
import { LIMITS } from "../../../core/contract/limits";
import { problemResponse } from "./problem-response";
import { mapped, ok, refused, type Refused, type Result } from "../../../core/contract/result";
import type { Env } from "../env";
import { Disposal } from "./disposal";
import { Damage, guarded, Outage, refusalFor } from "./faults";
import { type Folding, Journal } from "./journal";
import { isVisitWorthStoring } from "./lifetime";
import { originOf } from "./origin";
import { type Tasks, Schedule } from "./schedule";
import { Sockets, type Visitor } from "./sockets";

export type Noun = "game" | "duel" | "race" | "party" | "ledger" | "group";

/** Who asks: their key, if they sent one, and the origin under which links work for them. */
export interface Caller {
  readonly key: string | null;
  readonly origin: string;
  /** Only ever on a deletion, where it passes for any key. */
  readonly isAdmin?: boolean;
}

export interface RoomKind<State, Event> extends Folding<State, Event> {
  readonly noun: Noun;
  /** Asked for when they are needed, since tasks are usually built round the room itself. */
  readonly tasks?: () => Tasks<State>;
  /** A visit is stored only after so long without a row. By default, a share of the lifetime. */
  readonly visitAfterMs?: number;
  /** The ids of the games that are deleted with it. */
  readonly gamesOf?: (state: State) => string[];
}

export const notFound = (noun: Noun): Refused =>
  refused(
    "not_found",
    `There is no ${noun} with this id. It may have been deleted, or have expired.`,
  );

/** What games, duels, races and parties have in common: a journal, sockets, a schedule, and one way in. */
export class Room<State, Event, Guest extends Visitor, Message> {
  readonly journal: Journal<State, Event>;
  readonly sockets: Sockets<Guest, Message>;
  readonly schedule: Schedule<State>;
  readonly #object: DurableObjectState;
  readonly #env: Env;
  readonly #noun: Noun;
  readonly #gamesOf: RoomKind<State, Event>["gamesOf"];
  readonly #visitAfterMs: number;
  readonly #disposal: Disposal;
  #alarmChecked = false;

  constructor(object: DurableObjectState, env: Env, kind: RoomKind<State, Event>) {
    const journal = new Journal(object.storage, kind);
    const scheduled = {
      state: () => this.#load(),
      touchedAt: () => journal.touchedAt(),
      erase: () => this.erase(),
      windUp: () => this.#disposal.proceed(),
    };
    this.journal = journal;
    this.sockets = new Sockets(object);
    this.schedule = new Schedule(object.storage, env, scheduled, kind.tasks);
    this.#object = object;
    this.#env = env;
    this.#noun = kind.noun;
    this.#gamesOf = kind.gamesOf;
    this.#visitAfterMs = kind.visitAfterMs ?? 0;
    this.#disposal = new Disposal(object.storage, env, scheduled.erase);
  }

  /** Creates the room unless it exists, so that creating is safe to repeat, and then enters it. */
  create<Value>(
    make: () => Result<{ state: State; event: Event | null }>,
    work: (state: State) => Result<Value>,
  ): Result<Value> {
    return this.#guarded(() => {
      if (this.#load() !== null) return this.enter(work);
      if (this.#gamesOf && this.#disposal.isUnderWay()) return notFound(this.#noun);
      const made = make();
      if (!made.ok) return made;
      this.journal.begin(made.value.state, made.value.event);
      this.#alarmChecked = true;
      this.inBackground(this.schedule.arm());
      return work(made.value.state);
    });
  }

  /** The loading gate. The work is synchronous, so no other request can come between its steps. */
  enter<Value>(work: (state: State) => Result<Value>): Result<Value> {
    return this.#guarded(() => {
      const state = this.#load();
      if (state === null) return notFound(this.#noun);
      const result = work(state);
      if (result.ok) this.#stayAlive(state);
      return result;
    });
  }

  /** Lets a guest connect, and hands our end of the socket to the greeting. */
  connect(
    request: Request,
    guest: Omit<Guest, "origin">,
    greet: (state: State, socket: WebSocket) => void,
  ): Response {
    const connected = this.enter((state) => {
      const origin = originOf(this.#env, request);
      const accepted = this.sockets.accept(request, { ...guest, origin } as Guest);
      if (accepted.ok) greet(state, accepted.value.socket);
      return accepted;
    });
    return connected.ok ? connected.value.response : problemResponse(connected.refusal);
  }

  /** For events that the rules themselves put no end to. */
  appendWithinLimit(event: Event): Result<void> {
    if (this.journal.rowCount() < LIMITS.storedRequests) return ok(this.journal.append(event));
    const detail = `This ${this.#noun} has stored its ${LIMITS.storedRequests} requests.`;
    return refused("limit_reached", detail);
  }

  /** Deletes the room and its games for a caller who may, even if it is damaged. */
  async remove(
    caller: Caller,
    allows: (state: State) => Result<unknown>,
  ): Promise<Result<unknown>> {
    const entered = this.enter((state) =>
      mapped(allows(state), () => this.#gamesOf?.(state) ?? []),
    );
    const games =
      entered === DAMAGED ? mapped(this.#allowsDamaged(caller, allows), () => []) : entered;
    return games.ok ? this.discard(games.value) : games;
  }

  /** Deletes it with no question asked. */
  discard(games: readonly string[] = []): Promise<Result<unknown>> {
    const erased = games.length > 0 ? this.#eraseWith(games) : this.erase();
    return erased.then(ok, (error) => refusalFor(error, "a deletion"));
  }

  async erase(): Promise<void> {
    try {
      await this.#object.storage.deleteAll();
    } catch (error) {
      throw new Outage(error);
    } finally {
      this.journal.forget();
    }
    this.sockets.closeAll();
    // Reading reopens SQLite's log, by which `edgesweeper serve` knows that the file is in use.
    this.journal.state();
  }

  inBackground(task: Promise<unknown>): void {
    this.#object.waitUntil(task.catch((error) => refusalFor(error, `a ${this.#noun}'s own task`)));
  }

  async #eraseWith(games: readonly string[]): Promise<void> {
    try {
      await this.#disposal.begin(games, () => this.journal.drop());
    } catch (error) {
      throw new Outage(error);
    } finally {
      if (this.journal.state() === null) this.sockets.closeAll();
    }
  }

  #load(): State | null {
    try {
      return this.journal.state();
    } catch (error) {
      throw error instanceof SyntaxError ? new Damage(error) : error;
    }
  }

  #allowsDamaged({ key }: Caller, allows: (state: State) => Result<unknown>): Result<unknown> {
    try {
      return allows(this.journal.firstState());
    } catch {
      // Where nothing is left to check a key against, nothing is left to protect either.
      return key === null ? DAMAGED : ok(null);
    }
  }

  #stayAlive(state: State): void {
    // A visit that cannot be stored is logged, and the read that it came with still succeeds.
    this.#guarded(() => {
      const lifetime = this.schedule.lifetimeOf(state);
      const touchedAt = this.journal.touchedAt();
      const isDue = Date.now() - touchedAt >= this.#visitAfterMs;
      if (isDue && isVisitWorthStoring(lifetime, touchedAt)) this.journal.append(null);
      return ok(null);
    });
    if (!this.#alarmChecked) this.inBackground(this.#checkAlarm());
  }

  /** Once for each waking, unless it fails: the alarm may have been lost, and the day be spent. */
  async #checkAlarm(): Promise<void> {
    this.#alarmChecked = true;
    await this.schedule.check().catch((error) => {
      this.#alarmChecked = false;
      throw error;
    });
  }

  #guarded<Value>(work: () => Result<Value>): Result<Value> {
    return guarded(`a ${this.#noun}`, work);
  }
}
