import type { Refusal } from "../../../../core/contract/result";

const WORTH_RESENDING = ["rate_limited", "unavailable"];
/** Longer than a round trip, after which the client has seen the refusal and stopped sending on. */
const HOLD_MS = 2000;

/**
 * Keeps a resent request from being lost. Were ref 6 stored after ref 5 had been refused in
 * passing, the resent 5 would look like a repeat. So the later ones wait for it, for a while.
 */
export class Holds {
  readonly #held = new WeakMap<WebSocket, { ref: number; refusal: Refusal; until: number }>();

  refusalFor(socket: WebSocket, ref: number): Refusal | null {
    const hold = this.#held.get(socket);
    if (hold && ref > hold.ref && Date.now() < hold.until) return hold.refusal;
    this.#held.delete(socket);
    return null;
  }

  note(socket: WebSocket, ref: number, refusal: Refusal): void {
    if (!WORTH_RESENDING.includes(refusal.code) || this.refusalFor(socket, ref)) return;
    this.#held.set(socket, { ref, refusal, until: Date.now() + HOLD_MS });
  }
}
