import type { Board } from "../board/board";
import { FLAG, HIT, isNumber } from "../board/face";
import type { Change, Rows } from "../board/rows";

export type Status = "ready" | "playing" | "won" | "lost";

/** What a game has to do, and how many mines it may hit: with `lives` null, any number. */
export interface Stakes {
  readonly height: number;
  readonly width: number;
  readonly mines: number;
  readonly lives: number | null;
}

interface Counts {
  readonly numbers: number;
  readonly hits: number;
  readonly flags: number;
}

const countsOf = (faces: readonly string[]): Counts => ({
  numbers: faces.filter(isNumber).length,
  hits: faces.filter((face) => face === HIT).length,
  flags: faces.filter((face) => face === FLAG).length,
});

export interface Counters {
  readonly minesLeft: number;
  readonly livesLeft: number | null;
}

/** Counts what a board shows as it changes, so that no move has to scan for a win or a loss. */
export class Tally {
  readonly #stakes: Stakes;
  readonly #counts: Counts;

  private constructor(stakes: Stakes, counts: Counts) {
    this.#stakes = stakes;
    this.#counts = counts;
  }

  static of(stakes: Stakes, faces: Rows): Tally {
    return new Tally(stakes, countsOf(Array.from(faces.join(""))));
  }

  after(changes: readonly Change[], before: Board): Tally {
    const came = countsOf(changes.map(([, , face]) => face));
    const went = countsOf(changes.map(([row, column]) => before.faceAt({ row, column })));
    const now = (kind: keyof Counts) => this.#counts[kind] + came[kind] - went[kind];
    const counts = { numbers: now("numbers"), hits: now("hits"), flags: now("flags") };
    return new Tally(this.#stakes, counts);
  }

  /** The last life comes first: a chord can open a mine together with the last safe cell. */
  status(): Status {
    const [{ height, width, mines, lives }, { numbers, hits }] = [this.#stakes, this.#counts];
    if (hits >= (lives ?? Infinity)) return "lost";
    if (numbers === height * width - mines) return "won";
    return numbers + hits > 0 ? "playing" : "ready";
  }

  /** A mine that was hit counts as found, except in the classic game of one life. */
  counters(): Counters {
    const [{ mines, lives }, { hits, flags }] = [this.#stakes, this.#counts];
    const found = lives === 1 ? 0 : hits;
    const minesLeft = this.status() === "won" ? 0 : mines - flags - found;
    return { minesLeft, livesLeft: lives && Math.max(0, lives - hits) };
  }
}
