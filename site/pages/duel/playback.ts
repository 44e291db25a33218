import type { Duel } from "../../../worker/contract/types";
import { Store } from "../../client/store";
import { firstFrame, frameAfter } from "./frames";

const BEAT_MS = 700;

/** The duel as it is shown: it follows the server's, with a beat before each of a computer's deeds. */
export class Playback extends Store<Duel> {
  #latest: Duel;
  #beat: number | undefined;

  constructor(duel: Duel) {
    super(firstFrame(duel));
    this.#latest = duel;
    this.#catchUp();
  }

  latest(): Duel {
    return this.#latest;
  }

  /** Answers and socket messages can cross, so an older one is dropped. */
  receive(duel: Duel): void {
    if (duel.version < this.#latest.version) return;
    this.#latest = { ...duel, rematchId: duel.rematchId ?? this.#latest.rematchId };
    if (this.#beat === undefined) this.#catchUp();
  }

  #catchUp(): void {
    const next = this.#latest.log[this.get().version];
    if (next && this.#latest.fighters[next.fighter].computer)
      this.#beat = setTimeout(() => this.#step(), BEAT_MS);
    else this.#step();
  }

  #step(): void {
    this.#beat = undefined;
    const [entry, following] = this.#latest.log.slice(this.get().version);
    if (!entry || !following) return this.set(this.#latest);
    this.set(frameAfter(this.get(), entry, following));
    this.#catchUp();
  }
}
