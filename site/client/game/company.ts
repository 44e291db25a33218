import type { Presence } from "../../../worker/contract/live";
import type { Cell } from "../../../worker/contract/types";
import { sameCell } from "../../board/cells";
import { Store } from "../store";

const POINTER_EVERY_MS = 100;

export interface Companion {
  id: string;
  name: string | null;
  cell: Cell | null;
}

interface People {
  /** The other players. */
  players: readonly Companion[];
  watchers: number;
}

const NOBODY: People = { players: [], watchers: 0 };

/** Who else is at this game, and where they point. */
export class Company extends Store<People> {
  readonly #send: (cell: Cell | null) => void;
  #pointed: Cell | null = null;
  #sent: Cell | null = null;
  #resting = false;

  constructor(send: (cell: Cell | null) => void) {
    super(NOBODY);
    this.#send = send;
  }

  isPresent(): boolean {
    const { players, watchers } = this.get();
    return players.length + watchers > 0;
  }

  meet({ you, players, watchers }: Presence): void {
    const cellOf = (id: string) =>
      this.get().players.find((known) => known.id === id)?.cell ?? null;
    const others = players.filter(({ id }) => id !== you);
    this.set({ players: others.map((other) => ({ ...other, cell: cellOf(other.id) })), watchers });
  }

  forget(): void {
    this.set(NOBODY);
  }

  see(id: string, cell: Cell | null): void {
    const players = this.get().players.map((each) => (each.id === id ? { ...each, cell } : each));
    this.set({ ...this.get(), players });
  }

  /** Tells the others, if there are any, at most ten times a second and always the last place. */
  point(cell: Cell | null): void {
    this.#pointed = cell;
    if (this.#resting || !this.isPresent() || sameCell(cell, this.#sent)) return;
    this.#sent = cell;
    this.#send(cell);
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.point(this.#pointed);
    }, POINTER_EVERY_MS);
  }
}
