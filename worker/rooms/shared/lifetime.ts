import { readKeepDays } from "../../../core/contract/hosting";
import type { Env } from "../env";
import { warnOnce } from "./faults";

const DAY_MS = 24 * 60 * 60 * 1000;
const DEFAULT_KEEP_DAYS = 90;
/** More than a century is for ever. An alarm cannot be set much further off. */
const MOST_KEEP_DAYS = 36_525;
/** A visit is stored once in this share of the lifetime: once a day by default. */
const VISITS_A_LIFETIME = 90;

/** How long an untouched room is kept. A setting that is no number of days deletes nothing. */
export function lifetimeMs({ KEEP_DAYS = DEFAULT_KEEP_DAYS }: Env): number {
  const read = readKeepDays(KEEP_DAYS);
  if (!read.ok) warnOnce(`${read.refusal.detail} Nothing is deleted.`);
  const days = read.ok ? read.value : 0;
  return days > 0 && days <= MOST_KEEP_DAYS ? Math.ceil(days * DAY_MS) : Infinity;
}

/** Null for ever. */
export const keepDays = (env: Env): number | null =>
  lifetimeMs(env) < Infinity ? lifetimeMs(env) / DAY_MS : null;

/** Long enough after 00:00 UTC for Cloudflare to have renewed the day's allowance. */
const RENEWED_AT_MS = 2 * 60 * 1000;

/**
 * The first moment from this time on at which rows are sure to be left. An alarm that rings on a
 * spent day can neither delete its room nor be set again, and Cloudflare soon gives it up.
 */
export function whenRowsAreLeft({ SELF_HOSTED }: Env, time: number): number {
  if (SELF_HOSTED) return time;
  return Math.ceil((time - RENEWED_AT_MS) / DAY_MS) * DAY_MS + RENEWED_AT_MS;
}

export const isVisitWorthStoring = (lifetime: number, touchedAt: number): boolean =>
  Date.now() - touchedAt > lifetime / VISITS_A_LIFETIME;
