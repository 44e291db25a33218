import { LEVEL_NAMES, LEVELS, type Level } from "../../../worker/contract/levels";
import type { Game } from "../../../worker/contract/types";
import type { Rules } from "../../client/game/state";
import { settings } from "../../client/settings";

export type Shape = Pick<Rules, "height" | "width" | "mines" | "spread">;

export function levelOf({ height, width, mines, spread }: Shape): Level | "custom" {
  const fits = (name: Level) => {
    const level = LEVELS[name];
    return level.height === height && level.width === width && level.mines === mines;
  };
  return (spread === 8 && LEVEL_NAMES.find(fits)) || "custom";
}

export const shapeOf = (level: Level | "custom"): Shape =>
  level === "custom" ? settings.get() : { ...LEVELS[level], spread: 8 };

/** The rules of a new game. No-guess boards need an opening and the usual spread. */
export function rulesFor({ height, width, mines, spread }: Shape, noGuess: boolean): Rules {
  const { firstOpen } = settings.get();
  const size = { height, width, mines, noGuess };
  return noGuess ? { ...size, firstOpen: "opening", spread: 8 } : { ...size, firstOpen, spread };
}

/** Whether the game after this one is no-guess. A fixed board never is, so it leaves the choice alone. */
export const nextIsNoGuess = ({ source, noGuess }: Game): boolean =>
  source === "layout" ? settings.get().noGuess : noGuess;
