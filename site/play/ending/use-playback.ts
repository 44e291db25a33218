import { useEffect, useState } from "preact/hooks";

/** A time that runs from 0 to the end at a chosen speed, once a frame. */
export function usePlayback(endMs: number) {
  const [atMs, setAt] = useState(0);
  const [wantsToRun, setRunning] = useState(true);
  const [speed, setSpeed] = useState(1);
  const isRunning = wantsToRun && atMs < endMs;

  useEffect(() => {
    if (!isRunning) return undefined;
    const began = performance.now();
    let frame = requestAnimationFrame(function advance() {
      setAt(Math.min(endMs, atMs + (performance.now() - began) * speed));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isRunning, speed]);

  return {
    atMs,
    isRunning,
    speed,
    setSpeed,
    seek(toMs: number) {
      setRunning(false);
      setAt(toMs);
    },
    toggle() {
      if (atMs >= endMs) setAt(0);
      setRunning(!isRunning);
    },
  };
}
