import type { Remote } from "comlink";
import { ok, problemOf } from "../../core/contract/result";
import type { Problem } from "../../core/contract/types";
import type { Result } from "../../core/domain/result";
import type { SolverTasks } from "./worker";

const NOT_LOADED = problemOf({ code: "unavailable", detail: "The solver could not be loaded." });

let started: Promise<{ tasks: Remote<SolverTasks> }> | undefined;

/** Asks the solver in its Web Worker. That is fetched when first needed, and again if it failed. */
export async function askSolver<Value>(
  question: (solver: Remote<SolverTasks>) => Promise<Value>,
): Promise<Result<Value, Problem>> {
  started ??= import("./start").then(({ startSolver }) => startSolver());
  const solver = await started.catch(() => (started = undefined));
  return solver ? ok(await question(solver.tasks)) : { ok: false, refusal: NOT_LOADED };
}

/** So that the first question does not wait for the network. */
export const warmSolver = (): void => void askSolver(({ isReady }) => isReady());
