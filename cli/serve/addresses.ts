import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

const isEveryInterface = (host: string) => host === "0.0.0.0" || host === "::";

export function ownUrl(host: string, port: number): string {
  if (isEveryInterface(host)) return ownUrl("127.0.0.1", port);
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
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
