import { signal } from "@preact/signals";
import type { Connection } from "./follower";
import type { GameConnection } from "./game-connection";
import { Presence } from "./presence";
import type { SyncedGame } from "./synced-game";

/** The socket's code is no part of what a first click waits for. */
export const loadConnection = () => import("./game-connection");

/** The line from a game on the screen to its room. It is connected for as long as there is a room. */
export class GameLine {
  readonly connection = signal<Connection>("connecting");
  readonly presence = new Presence((cell) => this.#connected?.point(cell));
  /** Called when somebody leads the group on to its next game. */
  onSummons = () => {};
  readonly #game: SyncedGame;
  readonly #stops: (() => void)[];
  #connected: GameConnection | undefined;
  #isClosed = false;

  constructor(game: SyncedGame) {
    this.#game = game;
    this.#stops = [
      game.changes.subscribe(() => void this.#keepConnected()),
      game.presence.subscribe((told) => told && this.presence.take(told)),
    ];
  }

  /** Sends all that waits. */
  flush(): void {
    if (this.#connected) this.#connected.flush();
    else void this.#game.post();
  }

  close(): void {
    this.#isClosed = true;
    for (const stop of this.#stops) stop();
    this.#disconnect();
  }

  #hasRoom(): boolean {
    return !this.#isClosed && this.#game.replica.isUploaded() && !this.#game.notes.isGone;
  }

  async #keepConnected(): Promise<void> {
    if (!this.#hasRoom()) return this.#disconnect();
    if (this.#connected) return;
    const loaded = await loadConnection().catch(() => null);
    if (this.#connected || !this.#hasRoom()) return;
    if (loaded) return void (this.#connected = new loaded.GameConnection(this.#game, this));
    const { network } = this.#game.device;
    network.noteFault({ code: "unavailable" });
    this.connection.value = "offline";
    await network.whenWorthTrying();
    return this.#keepConnected();
  }

  #disconnect(): void {
    this.#connected?.close();
    this.#connected = undefined;
    this.connection.value = "connecting";
  }
}
