/** The id in an address such as /g/ID, /d/ID or /r/ID, less any punctuation after it; empty on any other page. */
export const idInAddress = (): string => /^\/\w+\/([\w-]+)/.exec(location.pathname)?.[1] ?? "";

/** The key of a play link, without any punctuation that a chat app took for part of it. */
export const keyInAddress = (): string | undefined => /^#([\w-]+)/.exec(location.hash)?.[1];

/**
 * People share by copying the address bar, so it holds the key only for whoever arrived with one,
 * or where the browser could not store it.
 */
export function addressOf(page: "g" | "d" | "p", id: string, key = "", isStored = true): string {
  const path = `/${page}/${id}`;
  return !key || (isStored && keyInAddress() !== key) ? path : `${path}#${key}`;
}
