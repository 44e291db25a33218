import { isRecord, Stored } from "../store/item";

const MOST_KEYS = 1000;

const keys = new Stored<Record<string, string>>("keys", (found) =>
  isRecord(found) ? (found as Record<string, string>) : {},
);

/** The id in an address such as /g/ID, /d/ID or /r/ID, less any punctuation after it; empty on any other page. */
export const idInAddress = (): string => /^\/\w+\/([\w-]+)/.exec(location.pathname)?.[1] ?? "";

/** The key of a play link, without any punctuation that a chat app took for part of it. */
export const keyInAddress = (): string | undefined => /^#([\w-]+)/.exec(location.hash)?.[1];

export function keptKey(id: string): string | undefined {
  const key: unknown = keys.value[id];
  return typeof key === "string" ? key : undefined;
}

const allBut = (id: string) => Object.entries(keys.value).filter(([other]) => other !== id);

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
