import { useEffect, useState } from "preact/hooks";

/** A time that runs from 0 to the end at a chosen speed, once a frame. Given a start, it waits there. */
export function usePlayback(endMs: number, startMs?: number) {
  const [atMs, setAt] = useState(startMs ?? 0);
  const [wantsToRun, setRunning] = useState(startMs === undefined);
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
  }, [isRunning, speed, endMs]);

  return {
    atMs: Math.min(atMs, endMs),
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
