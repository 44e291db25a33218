import { readKeepDays } from "../../../core/contract/hosting";
import type { Env } from "../env";

const DAY_MS = 24 * 60 * 60 * 1000;
const DEFAULT_KEEP_DAYS = 90;
/** More than a century is for ever. An alarm cannot be set much further off. */
const MOST_KEEP_DAYS = 36_525;
/** A visit is stored once in this share of the lifetime: once a day by default. */
const VISITS_A_LIFETIME = 90;

let lastWarning = "";

function warnOnce(message: string): void {
  if (message !== lastWarning) console.warn(JSON.stringify({ level: "warning", message }));
  lastWarning = message;
}

/** How long an untouched room is kept. A setting that is no number of days deletes nothing. */
export function lifetimeMs({ KEEP_DAYS = DEFAULT_KEEP_DAYS }: Env): number {
  const read = readKeepDays(KEEP_DAYS);
  if (!read.ok) warnOnce(`${read.refusal.detail} Nothing is deleted.`);
  const days = read.ok ? read.value : 0;
  return days > 0 && days <= MOST_KEEP_DAYS ? Math.ceil(days * DAY_MS) : Infinity;
}

export const isVisitWorthStoring = (lifetime: number, touchedAt: number): boolean =>
  Date.now() - touchedAt > lifetime / VISITS_A_LIFETIME;
