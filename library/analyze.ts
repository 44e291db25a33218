import { position as positionSchema } from "../core/contract/schemas/game-requests";
import { validate } from "../core/contract/schemas/validate";
import type { Analysis } from "../core/contract/types";
import { analysisOf, positionOrder, type PositionRequest } from "../core/requests/analysis";
import { valueOf } from "./error";

/** What `POST /api/analysis` answers. A whole game will do as the position. */
export function analyze(position: PositionRequest): Analysis {
  const { mines, board } = { ...position };
  const request = valueOf(validate(positionSchema, { mines, board }, "The position"));
  return valueOf(analysisOf(valueOf(positionOrder(request))));
}
