import { type Signal, signal } from "@preact/signals";
import type { Duel } from "../../../core/contract/types";
import { both } from "../../../core/domain/duel/seat";
import { viewAfter, viewAtStart } from "../../../core/engine/duel/reading";

const BEAT_MS = 700;

const isComputersOpening = ({ log, fighters }: Duel) =>
  log.length > 0 && log.every(({ fighter }) => fighters[fighter].computer);

/** One answer holds a computer's whole turn. This shows it a deed at a time, so it can be followed. */
export class Playback {
  readonly latest: Signal<Duel>;
  readonly shown: Signal<Duel>;
  #beat: number | undefined;

  constructor(duel: Duel) {
    this.latest = signal(duel);
    this.shown = signal(isComputersOpening(duel) ? viewAtStart(duel) : duel);
    this.#catchUp();
  }

  /** Answers and socket messages can cross, so nothing that is known is taken back. */
  receive(duel: Duel): void {
    const known = this.latest.value;
    if (duel.version < known.version) return;
    const fighters = both(duel.fighters, (fighter, seat) => ({
      ...fighter,
      joined: fighter.joined || known.fighters[seat].joined,
    }));
    this.latest.value = { ...duel, fighters, rematchId: duel.rematchId ?? known.rematchId };
    if (this.#beat === undefined) this.#catchUp();
  }

  skipToEnd(): void {
    clearTimeout(this.#beat);
    this.#beat = undefined;
    this.shown.value = this.latest.value;
  }

  #catchUp(): void {
    const { log, fighters } = this.latest.value;
    const next = log[this.shown.value.version];
    if (next && fighters[next.fighter].computer)
      this.#beat = setTimeout(() => this.#step(), BEAT_MS);
    else this.#step();
  }

  #step(): void {
    const [entry, following] = this.latest.value.log.slice(this.shown.value.version);
    if (!entry || !following) return this.skipToEnd();
    this.shown.value = viewAfter(this.shown.value, entry);
    this.#catchUp();
  }
}
