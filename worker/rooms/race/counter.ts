// A daily's counts: one row, however many play. See docs/storage.md before changing its shape.
import type { Finish } from "../../../core/contract/dailies";
import { type Counts, NO_COUNTS, withResult } from "../../../core/engine/daily/counts";
import { stored } from "../shared/faults";

const KEY = "counts";
/** A game whose report went unconfirmed repeats it within seconds, and is known by this much. */
const REMEMBERED = { games: 500, letters: 8 };

interface Counted {
  counts: Counts;
  latest: string[];
}

export class Counter {
  readonly #rows: SyncKvStorage;

  constructor(storage: DurableObjectStorage) {
    this.#rows = storage.kv;
  }

  counts(): Counts {
    return this.#read().counts;
  }

  add(gameId: string, finish: Finish): void {
    const { counts, latest } = this.#read();
    const mark = gameId.slice(0, REMEMBERED.letters);
    if (latest.includes(mark)) return;
    const next = {
      counts: withResult(counts, finish),
      latest: [...latest, mark].slice(-REMEMBERED.games),
    };
    stored(() => this.#rows.put(KEY, next));
  }

  #read(): Counted {
    return stored(() => this.#rows.get<Counted>(KEY)) ?? { counts: NO_COUNTS, latest: [] };
  }
}
