import type { Cell } from "../../../contract/types";
import type { GameRecord, MovesEvent } from "../record";
import type { RoomOfGame } from "../room";
import { isRaceOpen } from "../state";
import { changeView, gameView } from "../view";

/** Tells those who may see a game what happens in it. */
export class Audience {
  readonly #sockets: RoomOfGame["sockets"];

  constructor(sockets: RoomOfGame["sockets"]) {
    this.#sockets = sockets;
  }

  showGame(record: GameRecord, to = this.#sockets.all()): void {
    this.#sockets.sendWithLinks(this.#admitted(record, to), (origin) => ({
      type: "game",
      game: gameView(record, origin),
    }));
  }

  showChange(record: GameRecord, event: MovesEvent): void {
    const audience = this.#admitted(record, this.#sockets.all());
    if (audience.length > 0) this.#sockets.send(audience, changeView(record, event));
  }

  showPointer(record: GameRecord, from: WebSocket, cell: Cell | null): void {
    const others = this.#admitted(record, this.#sockets.all()).filter((socket) => socket !== from);
    this.#sockets.send(others, { type: "pointer", id: this.#sockets.guestOf(from).id, cell });
  }

  /** Somebody who comes alone is told nothing; somebody who is left alone is. */
  showPresence(record: GameRecord, leaving?: WebSocket): void {
    const connected = this.#sockets.all();
    if (!leaving && connected.length < 2) return;
    const present = this.#admitted(record, connected).filter(
      (socket) => socket !== leaving && !this.#sockets.guestOf(socket).replaced,
    );
    const guests = present.map((socket) => this.#sockets.guestOf(socket));
    const players = guests.filter(({ plays }) => plays).map(({ id, name }) => ({ id, name }));
    const watchers = guests.length - players.length;
    present.forEach((socket, index) => {
      this.#sockets.send([socket], { type: "presence", you: guests[index]!.id, players, watchers });
    });
  }

  /** Leaves a client's sockets so far out of the presence, where they would be its ghosts. */
  forgetClient(client: string): void {
    for (const socket of this.#sockets.all()) {
      const guest = this.#sockets.guestOf(socket);
      if (guest.client === client) this.#sockets.remember(socket, { ...guest, replaced: true });
    }
  }

  #admitted(record: GameRecord, sockets: WebSocket[]): WebSocket[] {
    return isRaceOpen(record)
      ? sockets.filter((socket) => this.#sockets.guestOf(socket).plays)
      : sockets;
  }
}
