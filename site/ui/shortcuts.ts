import { isPageKey } from "../board/keyboard";
import { useWindowEvent } from "./hooks";

/** Page-wide keys, by `KeyboardEvent.code`. They rest while a field or a dialog is in use. */
export function useShortcuts(actions: Record<string, (() => unknown) | false | undefined>): void {
  useWindowEvent("keydown", (event) => {
    const action = actions[event.code];
    if (!action || !isPageKey(event)) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}
