import { useEffect, useReducer } from "preact/hooks";

/** The whole seconds left until a time, rounded up. It reads the clock, so it cannot drift. */
export function useSecondsUntil(time: number): number {
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  const leftMs = Math.max(0, time - Date.now());
  useEffect(() => {
    if (leftMs === 0) return undefined;
    const timer = setTimeout(() => tick(), leftMs % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / 1000);
}
