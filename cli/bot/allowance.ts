import type { Level } from "../../core/contract/levels";
import { isLoopback } from "../api/reach";

const FREE_REQUESTS_A_DAY = 100_000;
const SHARE_WORTH_A_WARNING = 0.1;
/** What this bot's games take on average, rounded up. */
const REQUESTS_A_GAME: Record<Level, number> = {
  beginner: 10,
  pocket: 25,
  intermediate: 20,
  expert: 55,
};

/** What to say before a run that would take much of somebody's free plan. */
export function allowanceWarning(origin: string, level: Level, games: number): string | undefined {
  const requests = games * REQUESTS_A_GAME[level];
  const share = requests / FREE_REQUESTS_A_DAY;
  if (isLoopback(origin) || share < SHARE_WORTH_A_WARNING) return undefined;
  return (
    `This run sends about ${requests.toLocaleString("en")} requests to ${origin}: ` +
    `${Math.round(share * 100)}% of a day's allowance on Cloudflare's free plan, ` +
    "which all its players share. Without --server the bot plays on this machine."
  );
}
