import { isRecord, Stored } from "./storage";

const MOST_KEYS = 1000;

const keys = new Stored<Record<string, string>>("keys", (found) =>
  isRecord(found) ? (found as Record<string, string>) : {},
);

/** The id in an address such as /g/ID, /d/ID or /r/ID; empty on any other page. */
export const idInAddress = (): string => location.pathname.split("/")[2] ?? "";

/** The key of a play link, without any punctuation that a chat app took for part of it. */
export const keyInAddress = (): string | undefined => /^#([\w-]+)/.exec(location.hash)?.[1];

export function keptKey(id: string): string | undefined {
  const key: unknown = keys.get()[id];
  return typeof key === "string" ? key : undefined;
}

/** The key that this page plays with: the link's, or else the one kept in the browser. */
export const keyFor = (id: string): string | undefined => keyInAddress() ?? keptKey(id);

const allBut = (id: string) => Object.entries(keys.get()).filter(([other]) => other !== id);

/** Returns whether the key will outlast the page. */
export function keepKey(id: string, key: string): boolean {
  return keys.update(() => Object.fromEntries([...allBut(id), [id, key]].slice(-MOST_KEYS)));
}

export function forgetKey(id: string): void {
  keys.update(() => Object.fromEntries(allBut(id)));
}

/**
 * Keeps the key and returns the address to show for /PAGE/ID. People share by copying the address
 * bar, so it holds the key only for whoever arrived with one, or where storage is blocked.
 */
export function addressWithKeptKey(page: "g" | "d", id: string, key: string | undefined): string {
  const path = `/${page}/${id}`;
  if (!key) return path;
  return keepKey(id, key) && keyInAddress() !== key ? path : `${path}#${key}`;
}
