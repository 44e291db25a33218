import { type Remote, wrap } from "comlink";
import type { SolverTasks } from "./worker";

/** It is handed over in an object, since awaiting the remote itself would call its `then`. */
export async function startSolver(): Promise<{ tasks: Remote<SolverTasks> }> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const tasks = wrap<SolverTasks>(worker);
  await new Promise((resolve, reject) => {
    worker.addEventListener("error", reject);
    void tasks.isReady().then(resolve);
  });
  return { tasks };
}
