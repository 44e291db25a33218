import type { ClientMessage } from "../../../worker/contract/live";
import type { Move, Problem } from "../../../worker/contract/types";
import { isPassing, RETRY_MS, type Answer } from "../http";
import { Outbox, type Parcel } from "./outbox";

export interface Line {
  send(message: ClientMessage): void;
  expectAnswer(): void;
}

export interface Sender {
  /** Delivers one parcel over HTTP. */
  post(parcel: Parcel): Promise<Answer<unknown>>;
  onWaiting(moves: Move[]): void;
  onProblem(problem: Problem): void;
}

/**
 * Gets moves to the server in order: all at once over a live socket, or else one request at a
 * time, each taking whatever has gathered. What was not answered is sent again.
 */
export class Courier {
  readonly #outbox = new Outbox();
  readonly #sender: Sender;
  #line: Line | null = null;
  #sentRef = 0;
  #posting = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  isIdle(): boolean {
    return this.#outbox.isEmpty();
  }

  carry(...moves: Move[]): void {
    this.#outbox.add(...moves);
    this.#sender.onWaiting(this.#outbox.moves());
    this.#flush();
  }

  /** Changes to a socket that has come up, or with null to HTTP. */
  use(line: Line | null): void {
    this.#line = line;
    this.#resend();
  }

  delivered(ref: number): void {
    this.#outbox.settle(ref);
    this.#sender.onWaiting(this.#outbox.moves());
    if (!this.isIdle()) this.#line?.expectAnswer();
  }

  refused(ref: number, problem: Problem, retryMs = RETRY_MS): void {
    this.#sender.onProblem(problem);
    if (isPassing(problem)) this.#retry ??= setTimeout(() => this.#resend(), retryMs);
    else this.delivered(ref);
  }

  dropAll(): void {
    this.#outbox.clear();
    this.#sender.onWaiting([]);
  }

  #resend(): void {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    this.#sentRef = 0;
    this.#flush();
  }

  #flush(): void {
    if (this.#retry !== undefined) return;
    if (this.#line) this.#sendAll(this.#line);
    else void this.#postFirst();
  }

  #sendAll(line: Line): void {
    for (let parcel; (parcel = this.#outbox.next(this.#sentRef));) {
      this.#sentRef = parcel.ref;
      line.send({ type: "moves", ...parcel });
      line.expectAnswer();
    }
  }

  async #postFirst(): Promise<void> {
    const parcel = this.#posting ? undefined : this.#outbox.next();
    if (!parcel) return;
    this.#posting = true;
    const answer = await this.#sender.post(parcel);
    this.#posting = false;
    if (answer.ok) this.delivered(parcel.ref);
    // A socket that came up meanwhile has sent it too, and will have its own answer.
    else if (!this.#line) this.refused(parcel.ref, answer.problem, answer.retryMs);
    this.#flush();
  }
}
