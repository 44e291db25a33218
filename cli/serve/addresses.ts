import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

const isEveryInterface = (host: string) => host === "0.0.0.0" || host === "::";

/** Where this machine reaches a server that listens on `host`. */
const ownHost = (host: string): string => (isEveryInterface(host) ? "127.0.0.1" : host);

export function ownUrl(host: string, port: number): string {
  const own = ownHost(host);
  return `http://${isIPv6(own) ? `[${own}]` : own}:${port}`;
}

/** What to tell a host about the addresses that their guests can use. */
export function networkLines(host: string, port: number, cards = networkInterfaces()): string[] {
  if (!isEveryInterface(host)) return [];
  const lines = Object.values(cards)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `Others on your network can use ${ownUrl(address, port)}`);
  return lines.length > 0 ? lines : ["This machine has no network address for others to use."];
}
