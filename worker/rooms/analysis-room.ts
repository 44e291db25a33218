import { DurableObject } from "cloudflare:workers";
import { analysePosition } from "../advice/analysis";
import { ok, refused, type Result } from "../contract/result";
import type { Analysis } from "../contract/types";
import { guarded } from "./shared/faults";

/** Stores nothing. It is here for its CPU time: a Worker on the free plan has only 10 ms. */
export class AnalysisRoom extends DurableObject {
  analyse(mines: number, board: readonly string[]): Result<Analysis> {
    return guarded("an analysis", () => {
      const analysis = analysePosition({ mines, board });
      if (analysis) return ok(analysis);
      return refused(
        "impossible_position",
        `No layout with mines ${mines} fits the numbers of this board.`,
      );
    });
  }
}
