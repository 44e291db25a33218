import { analysePosition } from "../analysis/analysis";
import type { Visible } from "../analysis/visible";
import { invalid, ok, refused, type Result } from "../contract/result";
import type { Analysis } from "../contract/types";
import { readPosition } from "../formats/position";

export interface PositionRequest {
  /** All mines, flagged or not. A .mine position has them in its header. */
  mines?: number | undefined;
  board: string | readonly string[];
}

/** The position that a request asks about. */
export function positionOrder(request: PositionRequest): Result<Visible> {
  const position = readPosition(request.board);
  if (!position.ok) return invalid(`board: ${position.refusal.message}`);
  const { board, mines: stated } = position.value;
  const mines = request.mines ?? stated;
  if (mines === null) return invalid("mines is missing: only a .mine position can do without it.");
  if (mines !== (stated ?? mines))
    return invalid(`mines ${mines} contradicts the board's header, which has ${stated}.`);
  return ok({ mines, board });
}

export function analysisOf(position: Visible): Result<Analysis> {
  const analysis = analysePosition(position);
  if (analysis) return ok(analysis);
  return refused(
    "impossible_position",
    `No layout with mines ${position.mines} fits the numbers of this board.`,
  );
}
