// A day has two boards. Each is a race, named after its level and its date.

export const DAILY_LEVELS = ["pocket", "intermediate"] as const;
export type DailyLevel = (typeof DAILY_LEVELS)[number];

export interface DailyBoard {
  readonly level: DailyLevel;
  readonly day: string;
}

/** Alone, each stands for the board of the present UTC day. */
const PREFIXES: Record<DailyLevel, string> = { pocket: "pocket", intermediate: "daily" };

export const dailyIdOf = ({ level, day }: DailyBoard): string => `${PREFIXES[level]}-${day}`;

export const levelNamed = (prefix: string): DailyLevel | undefined =>
  DAILY_LEVELS.find((level) => PREFIXES[level] === prefix);

export function dailyBoardOf(raceId: string): DailyBoard | undefined {
  const [, prefix = "", day = ""] = /^(\w+)-(\d{4}-\d\d-\d\d)$/.exec(raceId) ?? [];
  const level = levelNamed(prefix);
  return level && { level, day };
}

export const dayOf = (raceId: string): string | undefined => dailyBoardOf(raceId)?.day;

export const isDailyId = (id: string): boolean => (levelNamed(id) ?? dayOf(id)) !== undefined;

/** How a first try ended, as its game's room tells it. */
export interface Finish {
  readonly mines: number;
  readonly elapsedMs: number;
  /** The line was down at the last move, so the time is the page's own. */
  readonly ownClock: boolean;
}

type Ordered = Pick<Finish, "mines" | "elapsedMs">;

export const byMinesThenTime = (one: Ordered, other: Ordered): number =>
  one.mines - other.mines || one.elapsedMs - other.elapsedMs;
