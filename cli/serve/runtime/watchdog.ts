import { type ChildProcess, spawn } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";

/** Miniflare keeps the process to itself, but Node announces each that is started. */
export function nextWorkerd(): Promise<ChildProcess> {
  return new Promise((found) => {
    function look(message: unknown) {
      const child = (message as { process: ChildProcess }).process;
      child.once("spawn", () => {
        if (!child.spawnargs.some((word) => word.startsWith("--socket-addr"))) return;
        unsubscribe("child_process", look);
        found(child);
      });
    }
    subscribe("child_process", look);
  });
}

/**
 * Ends a child when this process ends, even by SIGKILL: a shell waits for its input to close.
 * Windows does as much by itself.
 */
export function takeAlong(child: ChildProcess): void {
  if (process.platform === "win32") return;
  const watchdog = spawn("/bin/sh", ["-c", `read _; kill -9 ${child.pid}`], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  watchdog.on("error", () => {});
  child.once("exit", () => watchdog.kill("SIGKILL"));
}
