import { type ReadonlySignal, signal } from "@preact/signals";
import { isTyping } from "../board/keyboard";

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
  // A phone's own keyboard sends keys too, but only to a field, and it has no Tab.
  const isReal = ({ key, target }: KeyboardEvent) => key === "Tab" || !isTyping(target);
  addEventListener("keydown", (event) => isReal(event) && show(true), true);
  addEventListener("pointerdown", () => show(!isTouch.value), true);
  show(!isTouch.value);
}
