import { isForControl, isPageKey } from "../board/keyboard";
import { keyOf } from "../board/keys";
import { useWindowEvent } from "./hooks";

/** Page-wide keys, as `keyOf` names them. They rest while a field or a dialog is in use. */
export function useShortcuts(actions: Record<string, (() => unknown) | false | undefined>): void {
  useWindowEvent("keydown", (event) => {
    const action = actions[keyOf(event)];
    if (!action || !isPageKey(event) || isForControl(event)) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}
