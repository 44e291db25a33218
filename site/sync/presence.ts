import { computed, signal } from "@preact/signals";
import type { Presence as PresenceMessage } from "../../core/contract/live";
import type { Cell } from "../../core/contract/types";
import { isSameCell } from "../../core/domain/minesweeper/board/cell";

const POINTER_EVERY_MS = 100;

export interface OtherPlayer {
  id: string;
  name: string | null;
  cell: Cell | null;
}

/** Who else is at this game, as the room last said, and where they point. */
export class Presence {
  readonly players = signal<readonly OtherPlayer[]>([]);
  readonly unlisted = signal(0);
  readonly watchers = signal(0);
  readonly hasOthers = computed(() => this.players.value.length + this.watchers.value > 0);
  readonly #send: (cell: Cell | null) => void;
  #departures: number[] = [];
  #pointed: Cell | null = null;
  #sent: Cell | null = null;
  #resting = false;

  constructor(send: (cell: Cell | null) => void) {
    this.#send = send;
  }

  take({ you, players, unlisted, watchers }: PresenceMessage): void {
    const cellOf = (id: string) =>
      this.players.peek().find((known) => known.id === id)?.cell ?? null;
    const others = players.filter(({ id }) => id !== you);
    this.players.value = others.map(({ id, name }) => ({ id, name, cell: cellOf(id) }));
    this.unlisted.value = unlisted;
    this.watchers.value = watchers;
    this.#departures.forEach(clearTimeout);
    this.#departures = others.flatMap(({ id, forMs }) =>
      forMs ? setTimeout(() => this.#drop(id), forMs) : [],
    );
  }

  see(id: string, cell: Cell | null): void {
    this.players.value = this.players
      .peek()
      .map((each) => (each.id === id ? { ...each, cell } : each));
  }

  /** Tells the others, if there are any, at most ten times a second and always the last place. */
  point(cell: Cell | null): void {
    this.#pointed = cell;
    if (this.#resting || !this.hasOthers.peek() || isSameCell(cell, this.#sent)) return;
    this.#sent = cell;
    this.#send(cell);
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.point(this.#pointed);
    }, POINTER_EVERY_MS);
  }

  #drop(id: string): void {
    this.players.value = this.players.peek().filter((player) => player.id !== id);
  }
}
