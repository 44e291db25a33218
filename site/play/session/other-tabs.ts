import type { Stamped } from "../../../core/contract/commands";
import type { KeptGame } from "./kept-game";

/** Keeps the tabs that show one game in step, with or without a server. */
export class OtherTabs {
  #channel: BroadcastChannel | undefined;

  constructor({ replica, changes }: KeptGame) {
    try {
      this.#channel = new BroadcastChannel(`edgesweeper.${replica.id}.${replica.playerId}`);
      this.#channel.addEventListener("message", ({ data }: MessageEvent<Stamped>) => {
        replica.adopt(data);
        changes.value++;
      });
    } catch {
      // Where storage is blocked the tabs are strangers, and meet in the room.
    }
  }

  tell(command: Stamped): void {
    this.#channel?.postMessage(command);
  }

  close(): void {
    this.#channel?.close();
    this.#channel = undefined;
  }
}
