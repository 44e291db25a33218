import { DurableObject } from "cloudflare:workers";
import type { Result } from "../../core/contract/result";
import type { Analysis } from "../../core/contract/types";
import { analysisOf } from "../../core/requests/analysis";
import { guarded } from "./shared/faults";

/** Stores nothing. It is here for its CPU time: a Worker on the free plan has only 10 ms. */
export class AnalysisRoom extends DurableObject {
  analyse(mines: number, board: readonly string[]): Result<Analysis> {
    return guarded("an analysis", () => analysisOf({ mines, board }));
  }
}
