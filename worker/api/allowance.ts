import { CROWDED, CROWDED_HEADER } from "../../core/contract/hosting";
import { ok, refused, type Result } from "../../core/contract/result";
import type { Env } from "../rooms/env";
import { refusalFor } from "../rooms/shared/faults";
import { clientAddressOf } from "./client-address";

const SPENT_ON = { CREATIONS: "creations", MOVES: "moves", SOLVER_CALLS: "solver calls" };

/** The name of a rate-limit binding in wrangler.toml. */
export type Allowance = keyof typeof SPENT_ON;

/** Without the binding, or where it fails, the request goes ahead: a limit is not worth an outage. */
export async function spend(
  allowance: Allowance,
  env: Env,
  request: Request,
): Promise<Result<null>> {
  if (allowance === "CREATIONS" && request.headers.has(CROWDED_HEADER)) return CROWDED;
  const key = clientAddressOf(request);
  try {
    if (key === null || (await env[allowance]?.limit({ key }))?.success !== false) return ok(null);
  } catch (error) {
    refusalFor(error, "a rate limit");
    return ok(null);
  }
  return refused(
    "rate_limited",
    `Your address has used up its ${SPENT_ON[allowance]} for this minute.`,
  );
}
