import type { Claim } from "../../core/contract/live";
import type { SyncedGame } from "./synced-game";

/** With the party's own rest between messages, it leaves a third of a second for the lines. */
const REST_MS = 350;

/** Tells a party how far a board has come whose moves are held back. Nothing answers, and nothing is stored. */
export class Progress {
  readonly #game: SyncedGame;
  readonly #send: (claim: Claim) => void;
  readonly #stop: () => void;
  #toldVersion = 0;
  #resting: number | undefined;

  constructor(game: SyncedGame, send: (claim: Claim) => void) {
    this.#game = game;
    this.#send = send;
    this.#stop = game.changes.subscribe(() => this.#tell());
  }

  /** For a new socket. */
  repeat(): void {
    this.#toldVersion = 0;
    this.#tell();
  }

  close(): void {
    this.#stop();
    clearTimeout(this.#resting);
  }

  #tell(): void {
    const isHeldBack = this.#game.replica.copy().state?.shared === false && this.#game.isBehind();
    if (!isHeldBack || this.#resting !== undefined) return;
    const { id: gameId, status, version, frozenMs, board } = this.#game.view();
    if (status !== "playing" || version === this.#toldVersion) return;
    this.#toldVersion = version;
    this.#send({ type: "progress", gameId, version, frozenMs, board });
    this.#resting = setTimeout(() => {
      this.#resting = undefined;
      this.#tell();
    }, REST_MS);
  }
}
