import { settings } from "../store/settings";
import type { SoundName } from "./voices";

/** Plays nothing, and fetches nothing, unless the player has turned sound on. */
export function playSound(name: SoundName): void {
  if (settings.peek().sound) import("./voices").then(({ play }) => play(name)).catch(() => {});
}
