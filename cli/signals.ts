import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Takes over the orders to stop, and sets the exit code by them. It gives the way to undo that. */
export function onInterrupt(stop: () => void): () => void {
  const listener = (signal: NodeJS.Signals) => {
    process.exitCode = 128 + constants.signals[signal];
    stop();
  };
  for (const name of SIGNALS) process.on(name, listener);
  return () => SIGNALS.forEach((name) => process.off(name, listener));
}
