import type { Stamped } from "../../core/contract/commands";
import type { SyncedGame } from "./synced-game";

type Word = Stamped | "anyone?" | "here";

const ANSWER_WITHIN_MS = 200;

const channelOf = ({ device, replica }: SyncedGame) =>
  device.platform.openChannel(`edgesweeper.${replica.id}.${replica.playerId}`);

/** Keeps the tabs that show one game in step, with or without a server. */
export class OtherTabs {
  #channel: BroadcastChannel | undefined;

  constructor(game: SyncedGame) {
    this.#channel = channelOf(game);
    this.#channel?.addEventListener("message", ({ data }: MessageEvent<Word>) => {
      if (data === "anyone?") this.tell("here");
      else if (data !== "here") game.adopt(data);
    });
  }

  tell(word: Word): void {
    this.#channel?.postMessage(word);
  }

  close(): void {
    this.#channel?.close();
    this.#channel = undefined;
  }
}

export async function isOnAnotherScreen(game: SyncedGame): Promise<boolean> {
  const channel = channelOf(game);
  const isAnswered = await new Promise<boolean>((resolve) => {
    channel?.addEventListener("message", ({ data }) => data === "here" && resolve(true));
    channel?.postMessage("anyone?");
    setTimeout(() => resolve(false), ANSWER_WITHIN_MS);
  });
  channel?.close();
  return isAnswered;
}
