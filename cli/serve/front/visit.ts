import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { networkOf } from "../../../core/contract/network";
import { quoted } from "../../../core/contract/quoted";
import { invalid, ok, refused, type Result } from "../../../core/contract/result";

/** Who asks for what, as far as it can be believed. */
export interface Visit {
  /** As the visitor typed it. */
  url: URL;
  address: string;
  network: string;
  isApi: boolean;
  /** The id of the room, whatever its kind, that the path names. */
  room: string | null;
}

const HOST = /^[^\s/\\?#@]+$/;
/** Miniflare's own routes. */
const INTERNAL = /^\/cdn-cgi(\/|$)/;

export const roomIn = (path: string): string | null =>
  /^\/api\/[^/]+\/([^/]+)/.exec(path)?.[1] ?? null;

/** The last value is the one proxy's own. Those before it are whatever the client sent. */
function forwarded({ headers }: IncomingMessage, name: string): string | undefined {
  return headers[`x-forwarded-${name}`]?.toString().split(",").at(-1)?.trim() || undefined;
}

export function addressOf(request: IncomingMessage, trustsProxy: boolean): string {
  const told = trustsProxy ? forwarded(request, "for") : undefined;
  // Some proxies add the port.
  const address = told?.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return address && isIP(address) ? address : (request.socket.remoteAddress ?? "");
}

export function visitOf(request: IncomingMessage, trustsProxy: boolean): Result<Visit> {
  const told = (name: string) => (trustsProxy ? forwarded(request, name) : undefined);
  const scheme = told("proto")?.toLowerCase() === "https" ? "https" : "http";
  const host = told("host") ?? request.headers.host ?? "localhost";
  if (!HOST.test(host) || !URL.canParse(`${scheme}://${host}`)) {
    return invalid(`The Host header must be a host name or an address, not ${quoted(host)}.`);
  }
  const path = request.url!.replace(/^https?:\/\/[^/]*/i, "") || "/";
  if (!path.startsWith("/")) return invalid(`The path must begin with /, not ${quoted(path)}.`);
  const url = new URL(`${scheme}://${host}${path}`);
  const { pathname } = url;
  if (INTERNAL.test(pathname)) return refused("not_found", `There is no ${quoted(pathname)}.`);
  const address = addressOf(request, trustsProxy);
  const isApi = /^\/api(\/|$)/.test(pathname);
  return ok({ url, address, network: networkOf(address), isApi, room: roomIn(pathname) });
}
