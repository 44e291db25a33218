import type { Dimensions } from "../domain/minesweeper/laying/blueprint";

export const LEVEL_NAMES = ["beginner", "pocket", "intermediate", "expert"] as const;
export type Level = (typeof LEVEL_NAMES)[number];

export type { Dimensions };

export const LEVELS: Readonly<Record<Level, Dimensions>> = {
  beginner: { height: 9, width: 9, mines: 10 },
  pocket: { height: 12, width: 10, mines: 22 },
  intermediate: { height: 16, width: 16, mines: 40 },
  expert: { height: 16, width: 30, mines: 99 },
};

/** A board whose openings spread only four ways is a custom one at any size. */
export function levelOf(board: Dimensions & { spread?: 4 | 8 }): Level | "custom" {
  const fits = (name: Level) => {
    const { height, width, mines } = LEVELS[name];
    return board.height === height && board.width === width && board.mines === mines;
  };
  return (board.spread !== 4 && LEVEL_NAMES.find(fits)) || "custom";
}

/** What a custom game's form starts from. */
export const CUSTOM_START: Dimensions = { height: 10, width: 10, mines: 10 };
