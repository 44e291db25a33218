import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { Store } from "../client/store";

/** The store's value; the component is drawn again when it changes. */
export function useStore<Value>(store: Store<Value>): Value {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const value = store.get();
  useLayoutEffect(() => {
    if (store.get() !== value) redraw();
    return store.subscribe(redraw);
  }, [store]);
  return value;
}

/** Listens on the window for as long as the component is there. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: WindowEventMap[Name]) => latest.current(event);
    addEventListener(name, forward);
    return () => removeEventListener(name, forward);
  }, [name]);
}
