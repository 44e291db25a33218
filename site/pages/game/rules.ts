import { LEVELS, type Level, levelOf } from "../../../core/contract/levels";
import type { Settings } from "../../../core/contract/settings";
import type { Game } from "../../../core/contract/types";
import { settings } from "../../store/settings";

type Shape = Pick<Settings, "height" | "width" | "mines" | "spread">;
/** What the Custom dialog chooses. */
export type Board = Shape & Pick<Settings, "firstOpen" | "lives">;

/** What was chosen for a custom game stays with custom games. */
export function boardOf(level: Level | "custom"): Board {
  const chosen = settings.value;
  if (level === "custom") return { ...chosen, firstOpen: chosen.customFirstOpen };
  return { ...LEVELS[level], spread: 8, firstOpen: chosen.firstOpen, lives: 1 };
}

/** The rules of a new game. No-guess boards need an opening and the usual spread. */
export function rulesFor(
  { height, width, mines, spread, firstOpen, lives }: Board,
  noGuess: boolean,
): Settings {
  const common = { height, width, mines, noGuess, lives };
  if (!noGuess) return { ...common, firstOpen, spread, grade: null };
  const { grade } = settings.value;
  return { ...common, firstOpen: "opening", spread: 8, grade: grade === "any" ? null : grade };
}

/** The board of the game after this one. Lives that came from sharing, and a fixed board's rule, do not last. */
export function boardAfter(game: Game): Board {
  const [level, custom] = [levelOf(game), boardOf("custom")];
  const isLastCustom = (["height", "width", "mines"] as const).every(
    (name) => game[name] === custom[name],
  );
  if (isLastCustom && (level === "custom" || settings.value.level === "custom")) return custom;
  return level === "custom"
    ? { ...game, firstOpen: settings.value.firstOpen, lives: 1 }
    : boardOf(level);
}

/** Whether the game after this one is no-guess. A fixed board never is, so it leaves the choice alone. */
export const nextIsNoGuess = ({ source, noGuess }: Game): boolean =>
  source === "layout" ? settings.value.noGuess : noGuess;

export const hasUsualRules = ({ source, firstOpen, lives }: Game): boolean =>
  source !== "layout" && firstOpen !== "unprotected" && lives === 1;
