import type { FightAction } from "../../../../core/contract/words";

const SWORD = "M20 4v4L10 18l-4-4L16 4zM4 12l8 8M7.5 16.5 4 20";
const SHIELD = "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6z";

export const ACTION_ICONS: Record<FightAction, string> = {
  attack: SWORD,
  defend: SHIELD,
  cutTwice: "M15 4C12 10 9 14 4 17M20 7c-3 6-6 10-11 13",
  cutThreeTimes: "M12 3C10 8 7 11 3 13M18 5c-3 6-7 11-13 14M21 11c-2 5-5 8-9 10",
  powerStrike: "M13 2 4 14h7l-1 8 10-13h-7z",
};

export const art = {
  shield: SHIELD,
  drop: "M12 3c4 5 6.5 8 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 11 8 8 12 3z",
  computer: "M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",
  friend:
    "M10 14a4 4 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6L12 6M14 10a4 4 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6L12 18",
  screen: "M3 5h18v12H3zM12 5v12M8 21h8",
};
