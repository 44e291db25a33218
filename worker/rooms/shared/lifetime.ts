import type { Env } from "../env";

const DAY_MS = 24 * 60 * 60 * 1000;
const DEFAULT_KEEP_DAYS = 90;
/** A visit is stored once in this share of the lifetime: once a day by default. */
const VISITS_A_LIFETIME = 90;

/** How long an untouched room is kept. A setting that is no number of days deletes nothing. */
export function lifetimeMs({ KEEP_DAYS = DEFAULT_KEEP_DAYS }: Env): number {
  const days = Number(KEEP_DAYS);
  return days > 0 ? Math.ceil(days * DAY_MS) : Infinity;
}

export const isVisitWorthStoring = (env: Env, touchedAt: number): boolean =>
  Date.now() - touchedAt > lifetimeMs(env) / VISITS_A_LIFETIME;
