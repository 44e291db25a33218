import type { Env } from "../env";
import { refusalFor } from "./faults";
import { lifetimeMs } from "./lifetime";

/** What a room has to do by itself, besides expiring. */
export interface Duties<State> {
  /** It does not expire before this time, however long it is untouched. */
  neededUntil(state: State): number;
  /** Infinity where nothing is due. */
  nextDueAt(state: State): number;
  /** Must be safe to repeat, and to run early. */
  perform(state: State): void | Promise<void>;
}

interface Scheduled<State> {
  state(): State | null;
  touchedAt(): number;
  erase(): Promise<void>;
}

const RETRY_MS = 60 * 60 * 1000;

/**
 * Shares an object's one alarm between expiry and a room's duties. A move never sets the alarm:
 * when it rings too early for a room that was used since, it is set again.
 */
export class Schedule<State> {
  readonly #storage: DurableObjectStorage;
  readonly #env: Env;
  readonly #room: Scheduled<State>;
  readonly #duties: (() => Duties<State>) | undefined;

  constructor(
    storage: DurableObjectStorage,
    env: Env,
    room: Scheduled<State>,
    duties?: () => Duties<State>,
  ) {
    this.#storage = storage;
    this.#env = env;
    this.#room = room;
    this.#duties = duties;
  }

  /** Sets the alarm before it first yields, so that it is committed with a row just written. */
  async arm(): Promise<void> {
    const next = this.#next();
    if (next < Infinity) await this.#storage.setAlarm(next);
  }

  /** Brings the alarm forward where it is missing or late, as after a change of KEEP_DAYS. */
  async check(): Promise<void> {
    const set = (await this.#storage.getAlarm()) ?? Infinity;
    if (this.#next() < set) await this.arm();
  }

  async ring(): Promise<void> {
    try {
      const state = this.#room.state();
      if (state === null) return;
      if (Date.now() >= this.#expiryOf(state)) return await this.#room.erase();
      await this.#duties?.().perform(state);
      await this.arm();
    } catch (error) {
      // The platform gives up on an alarm after six failures.
      refusalFor(error, "an alarm");
      await this.#storage.setAlarm(Date.now() + RETRY_MS);
    }
  }

  #next(): number {
    const state = this.#room.state();
    if (state === null) return Infinity;
    return Math.min(this.#expiryOf(state), this.#duties?.().nextDueAt(state) ?? Infinity);
  }

  #expiryOf(state: State): number {
    const unused = this.#room.touchedAt() + lifetimeMs(this.#env);
    return Math.max(unused, this.#duties?.().neededUntil(state) ?? 0);
  }
}
