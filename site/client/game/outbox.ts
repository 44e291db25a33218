import { LIMITS } from "../../../worker/contract/limits";
import type { Move } from "../../../worker/contract/types";

/** One request's moves. */
export interface Parcel {
  readonly ref: number;
  readonly moves: Move[];
}

/**
 * The moves that the server has not answered yet, in order. Moves join the last parcel until it
 * is first sent. After that it never changes, because the server knows a resent one by its `ref`.
 */
export class Outbox {
  #parcels: Parcel[] = [];
  #lastRef = 0;
  #sealedRef = 0;

  add(...moves: Move[]): void {
    const last = this.#parcels.at(-1);
    const hasRoom = last && last.moves.length + moves.length <= LIMITS.batchMoves;
    if (hasRoom && last.ref > this.#sealedRef) last.moves.push(...moves);
    else this.#parcels.push({ ref: ++this.#lastRef, moves });
  }

  /** The first parcel after `ref`, sealed for sending. */
  next(ref = 0): Parcel | undefined {
    const parcel = this.#parcels.find((each) => each.ref > ref);
    this.#sealedRef = Math.max(this.#sealedRef, parcel?.ref ?? 0);
    return parcel;
  }

  settle(ref: number): void {
    this.#parcels = this.#parcels.filter((each) => each.ref !== ref);
  }

  clear(): void {
    this.#parcels = [];
  }

  isEmpty(): boolean {
    return this.#parcels.length === 0;
  }

  moves(): Move[] {
    return this.#parcels.flatMap(({ moves }) => moves);
  }
}
