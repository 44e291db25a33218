import { useEffect, useState } from "preact/hooks";
import { DOUBLE_PRESS_MS } from "./second-press";

/** False at first, while a press could still have been meant for what was there before. */
export function useArmed(): boolean {
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), DOUBLE_PRESS_MS);
    return () => clearTimeout(timer);
  }, []);
  return isArmed;
}
