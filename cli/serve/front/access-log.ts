import type { IncomingMessage } from "node:http";

/** As long as a key. One can land in a path, where a chat app has escaped a link's #. */
const KEY = /[\da-z]{22,}/gi;

/** Neither headers nor the query are written, so the line holds no key. */
export function accessLine(
  { method, url = "" }: IncomingMessage,
  { address, status, ms }: { address: string; status: number; ms: number },
): string {
  const path = url.replace(/[?#].*/s, "").replace(KEY, "…");
  const time = new Date().toISOString();
  return JSON.stringify({ time, address, method, path, status, ms: Math.round(ms) });
}
