// What the Worker and `edgesweeper serve`, which stands before it, must agree on.
import { LIMITS } from "./limits";
import { quoted } from "./quoted";
import { invalid, ok, refused, type Result } from "./result";
import { KEY_HEADER } from "./words";

/** On every answer of the API. */
export const API_HEADERS = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "Location, Retry-After",
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
};

/** The key that a request carries, in either header. `header` is given a name in lower case. */
export function keyIn(header: (name: string) => string | null | undefined): string | null {
  const bearer = /^Bearer +(\S+)$/i.exec(header("authorization") ?? "")?.[1];
  return header(KEY_HEADER.toLowerCase()) || (bearer ?? null);
}

/** On a request, it tells the Worker to make no new room. */
export const CROWDED_HEADER = "edgesweeper-crowded";

export const CROWDED = refused(
  "unavailable",
  "The server has too many games open to take this one. Try again shortly.",
);

export const BODY_TOO_LARGE = refused(
  "too_large",
  `A body holds at most ${LIMITS.bodyBytes} bytes (1 MiB).`,
);

export const DAMAGED = refused(
  "internal_error",
  "What is stored under this id is damaged, and trying again will not help. A game can still be deleted.",
);

/** Days for which an untouched room is kept; 0 is for ever. */
export function readKeepDays(setting: string | number): Result<number> {
  const days = Number(setting);
  if (days >= 0) return ok(days);
  return invalid(
    `KEEP_DAYS must be a number of days, or 0 to keep games for ever, not ${quoted(setting)}.`,
  );
}

const LEAST_ADMIN_KEY = 20;

/** Null where none is set. The refusal never repeats the secret. */
export function readAdminKey(setting = ""): Result<string | null> {
  const key = setting.trim();
  if (key === "") return ok(null);
  if (key.length >= LEAST_ADMIN_KEY && /^[!-~]+$/.test(key)) return ok(key);
  return invalid(`ADMIN_KEY must be ${LEAST_ADMIN_KEY} or more ASCII characters, with no space.`);
}

export function isSwitchedOff(setting: string): boolean {
  return /^\s*(off|false|no|0)\s*$/i.test(setting);
}
