import { signal } from "@preact/signals";
import { type Call, isProxyRefusal, isRetryable, type Send } from "../../core/client/answer";
import { type Client, clientOver } from "../../core/client/client";
import { type Trouble, waitAfter } from "./backoff";
import type { Platform } from "./platform";

/** Whether to keep what was refused, and send it again. A fault of the server loses no move. */
export const mayRetry = (trouble: Trouble): boolean =>
  isRetryable(trouble) || trouble.code === "internal_error";

/** The server, with one backoff for all that a page sends by itself. What the player asks for is always tried. */
export class Network {
  /** No call throws: no answer, or one that is not ours, is `unavailable`. */
  readonly api: Client;
  /** For calls that only some pages load. */
  readonly send: Send;
  /** Null while the server answers. `refused` is by something in front of it. */
  readonly outage = signal<"unreachable" | "refused" | "quota" | null>(null);
  /** Rises when there is reason to try again at once. */
  readonly retries = signal(0);
  readonly #now: () => number;
  #failures = 0;
  #rest: { over: Promise<void>; end(): void } | null = null;

  constructor({ send, clock, events }: Platform) {
    this.#now = clock.wall;
    this.send = async <Value>(call: Call) => {
      const answer = await send<Value>(call);
      if (answer.ok || !mayRetry(answer.refusal)) this.noteAnswer();
      else if (isRetryable(answer.refusal)) this.noteFault(answer.refusal);
      return answer;
    };
    this.api = clientOver(this.send);
    events.addEventListener("online", () => this.outage.peek() === "quota" || this.retryNow());
  }

  noteFault(trouble: Trouble): void {
    const outage = trouble.quota ? "quota" : isProxyRefusal(trouble) ? "refused" : "unreachable";
    if (outage !== "unreachable" && outage !== this.outage.peek()) this.#rest?.end();
    if (!this.#rest)
      this.#beginRest(waitAfter(++this.#failures, trouble, this.#now(), Math.random()));
    this.outage.value = outage;
  }

  noteAnswer(): void {
    // Spent rows leave reads working, so only the end of the rest tells whether the quota is back.
    if (this.outage.peek() === "quota" && this.#rest) return;
    this.#failures = 0;
    this.#rest?.end();
    this.outage.value = null;
  }

  retryNow(): void {
    this.#failures = 0;
    this.#rest?.end();
    this.retries.value++;
  }

  isResting(): boolean {
    return this.#rest !== null;
  }

  async whenWorthTrying(): Promise<void> {
    while (this.#rest) await this.#rest.over;
  }

  #beginRest(milliseconds: number): void {
    let end = () => {};
    const over = new Promise<void>((resolve) => {
      const timer = setTimeout(() => end(), milliseconds);
      end = () => {
        clearTimeout(timer);
        this.#rest = null;
        resolve();
      };
    });
    this.#rest = { over, end };
  }
}
