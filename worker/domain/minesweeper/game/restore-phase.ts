import type { Board } from "../board/board";
import type { Generator } from "../laying/generator";
import { Ended } from "./ended";
import type { Phase, Status } from "./phase";
import { Playing } from "./playing";
import { Ready } from "./ready";

export function restorePhase(status: Status, board: Board, generator: Generator): Phase {
  if (status === "ready") return new Ready(board, generator);
  if (status === "playing") return new Playing(board);
  return new Ended(board, status);
}
