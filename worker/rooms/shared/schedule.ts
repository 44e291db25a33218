import type { Env } from "../env";
import { refusalFor } from "./faults";
import { lifetimeMs, whenRowsAreLeft } from "./lifetime";

/** What a room has to do by itself, besides expiring. */
export interface Tasks<State> {
  /** It does not expire before this time, however long it is untouched. */
  neededUntil(state: State): number;
  /** Shortens how long it is kept untouched. `usualMs` is Infinity where KEEP_DAYS is 0. */
  lifetimeMs?(state: State, usualMs: number): number;
  /** Infinity where nothing is due. */
  nextDueAt(state: State): number;
  /** Must be safe to repeat, and to run early. */
  perform(state: State): void | Promise<void>;
}

interface Scheduled<State> {
  state(): State | null;
  touchedAt(): number;
  erase(): Promise<void>;
  /** Goes on with whatever a deleted room has left to do. */
  windUp(): Promise<void>;
}

const RETRY_MS = 60 * 60 * 1000;

/**
 * Shares an object's one alarm between expiry and a room's tasks. A move never sets the alarm:
 * when it rings too early for a room that was used since, it is set again.
 */
export class Schedule<State> {
  readonly #storage: DurableObjectStorage;
  readonly #env: Env;
  readonly #room: Scheduled<State>;
  readonly #tasks: (() => Tasks<State>) | undefined;

  constructor(
    storage: DurableObjectStorage,
    env: Env,
    room: Scheduled<State>,
    tasks?: () => Tasks<State>,
  ) {
    this.#storage = storage;
    this.#env = env;
    this.#room = room;
    this.#tasks = tasks;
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
      if (state === null) return await this.#room.windUp();
      if (Date.now() >= this.expiryOf(state)) return await this.#room.erase();
      await this.#tasks?.().perform(state);
      await this.arm();
    } catch (error) {
      // The platform gives up on an alarm after six failures.
      const { quota } = refusalFor(error, "an alarm").refusal;
      await this.#storage.setAlarm(
        quota ? whenRowsAreLeft(this.#env, Date.now()) : Date.now() + RETRY_MS,
      );
    }
  }

  lifetimeOf(state: State): number {
    const usualMs = lifetimeMs(this.#env);
    return Math.min(usualMs, this.#tasks?.().lifetimeMs?.(state, usualMs) ?? usualMs);
  }

  #next(): number {
    const state = this.#room.state();
    if (state === null) return Infinity;
    const expiry = whenRowsAreLeft(this.#env, this.expiryOf(state));
    return Math.min(expiry, this.#tasks?.().nextDueAt(state) ?? Infinity);
  }

  /** Unless it is touched again before. */
  expiryOf(state: State): number {
    const unused = this.#room.touchedAt() + this.lifetimeOf(state);
    return Math.max(unused, this.#tasks?.().neededUntil(state) ?? 0);
  }
}
