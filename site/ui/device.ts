import { type ReadonlySignal, signal } from "@preact/signals";

function matching(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

/** Upright or on its side. The stylesheets use the same measures. */
export const isPhone = matching("(max-width: 640px), (max-height: 500px)");
export const isTouch = matching("(pointer: coarse)");
export const wantsStillness = matching("(prefers-reduced-motion: reduce)");

/** A touch screen shows focus rings only from a key's press to the next touch. */
export function followKeys(): void {
  const show = (keys: boolean) => document.documentElement.toggleAttribute("data-keys", keys);
  addEventListener("keydown", () => show(true), true);
  addEventListener("pointerdown", () => show(!isTouch.value), true);
  show(!isTouch.value);
}
