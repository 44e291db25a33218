import type { GameMessage } from "../../../worker/contract/live";
import { settings } from "../settings";
import { LiveSocket, type SocketListener } from "../socket";

interface Identity {
  key: string | undefined;
  client: string;
}

/** A game's socket, which joins each time it opens and again when the player's name changes. */
export class GameLine extends LiveSocket<GameMessage> {
  readonly #identity: () => Identity;
  readonly #stopRenaming = settings.subscribe(() => {
    if (settings.get().name !== this.#name) this.#join();
  });
  #name = "";

  constructor(id: string, identity: () => Identity, listener: SocketListener<GameMessage>) {
    super(`games/${id}/live`, { ...listener, onOpen: () => this.#join() });
    this.#identity = identity;
  }

  override close(): void {
    this.#stopRenaming();
    super.close();
  }

  #join(): void {
    this.#name = settings.get().name;
    this.send({ type: "join", ...this.#identity(), name: this.#name || undefined });
  }
}
