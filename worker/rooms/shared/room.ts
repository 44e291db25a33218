import { LIMITS } from "../../contract/limits";
import { problemResponse } from "../../contract/problem-response";
import { ok, refused, type Refused, type Result } from "../../contract/result";
import type { Env } from "../env";
import { guarded, Outage, refusalFor } from "./faults";
import { type Folding, Journal } from "./journal";
import { isVisitWorthStoring } from "./lifetime";
import { type Duties, Schedule } from "./schedule";
import { Sockets, type Visitor } from "./sockets";

export type Noun = "game" | "duel" | "race";

/** Who asks: their key, if they sent one, and the origin under which links work for them. */
export interface Caller {
  readonly key: string | null;
  readonly origin: string;
}

export interface RoomKind<State, Event> extends Folding<State, Event> {
  readonly noun: Noun;
  /** Asked for when they are needed, since duties are usually built round the room itself. */
  readonly duties?: () => Duties<State>;
}

export const notFound = (noun: Noun): Refused =>
  refused(
    "not_found",
    `There is no ${noun} with this id. It may have been deleted, or have expired.`,
  );

/** What games, duels and races have in common: a journal, sockets, a schedule, and one way in. */
export class Room<State, Event, Guest extends Visitor, Message> {
  readonly journal: Journal<State, Event>;
  readonly sockets: Sockets<Guest, Message>;
  readonly schedule: Schedule<State>;
  readonly #object: DurableObjectState;
  readonly #env: Env;
  readonly #noun: Noun;
  #alarmChecked = false;

  constructor(object: DurableObjectState, env: Env, kind: RoomKind<State, Event>) {
    const journal = new Journal(object.storage, kind);
    const scheduled = {
      state: () => journal.state(),
      touchedAt: () => journal.touchedAt(),
      erase: () => this.erase(),
    };
    this.journal = journal;
    this.sockets = new Sockets(object);
    this.schedule = new Schedule(object.storage, env, scheduled, kind.duties);
    this.#object = object;
    this.#env = env;
    this.#noun = kind.noun;
  }

  /** Creates the room unless it exists, so that creating is safe to repeat, and then enters it. */
  create<Value>(
    make: () => Result<{ state: State; event: Event | null }>,
    work: (state: State) => Result<Value>,
  ): Result<Value> {
    return this.#guarded(() => {
      if (this.journal.state() !== null) return this.enter(work);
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
      const state = this.journal.state();
      if (state === null) return notFound(this.#noun);
      const result = work(state);
      if (result.ok) this.#stayAlive();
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
      const { origin } = new URL(request.url);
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

  async erase(): Promise<void> {
    try {
      await this.#object.storage.deleteAll();
    } catch (error) {
      throw new Outage(error);
    } finally {
      this.journal.forget();
    }
    this.sockets.closeAll();
  }

  inBackground(task: Promise<unknown>): void {
    this.#object.waitUntil(task.catch((error) => refusalFor(error, `a ${this.#noun}'s own task`)));
  }

  #stayAlive(): void {
    // A visit that cannot be stored is logged, and the read that it came with still succeeds.
    this.#guarded(() => {
      if (isVisitWorthStoring(this.#env, this.journal.touchedAt())) this.journal.append(null);
      return ok(null);
    });
    if (!this.#alarmChecked) this.inBackground(this.schedule.check());
    this.#alarmChecked = true;
  }

  #guarded<Value>(work: () => Result<Value>): Result<Value> {
    return guarded(`a ${this.#noun}`, work);
  }
}
