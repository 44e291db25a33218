import type { Env } from "../env";

/** The origin of the links that are written for a request. */
export function originOf({ PUBLIC_URL }: Env, request: Request): string {
  const given = PUBLIC_URL?.trim();
  if (!given) return new URL(request.url).origin;
  return new URL(given.includes("://") ? given : `https://${given}`).origin;
}
