import type { Setback } from "../../core/client/answer";

const DAY_MS = 86_400_000;
const WAIT_MS = {
  first: 1000,
  longest: 8000,
  longestAsked: 60_000,
  onPrompt: 300_000,
  onQuota: 600_000,
};

export type Trouble = Pick<Setback, "code"> & Partial<Setback>;

/** How long to leave a server alone that has failed so many times in a row. `luck` is 0 to 1. */
export function waitAfter(failures: number, trouble: Trouble, now: number, luck: number): number {
  // An allowance comes back at 00:00 UTC, or sooner if the plan is changed.
  const untilMidnight = DAY_MS - (now % DAY_MS);
  if (trouble.quota) return Math.min(WAIT_MS.onQuota, untilMidnight + luck * WAIT_MS.longestAsked);
  // Each try would bring back the prompt for a password that the player has just declined.
  if (trouble.from === "other" && trouble.status === 401) return WAIT_MS.onPrompt;
  const doubled = Math.min(WAIT_MS.first * 2 ** (failures - 1), WAIT_MS.longest);
  const asked = Math.min(Number(trouble.retryAfter) * 1000 || 0, WAIT_MS.longestAsked);
  // Pages that lost the server together must not all come back together.
  return Math.max(doubled, asked) * (1 + luck / 4);
}
