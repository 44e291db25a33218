// From a validated request to the game that it asks for.
import type * as z from "zod";
import { mapped, ok, refused, type Result } from "../../../core/contract/result";
import { DEFAULT_SETTINGS } from "../../../core/contract/settings";
import type { newGame } from "../../../core/contract/schemas/game-requests";
import type { GameRequest } from "../../../core/contract/types";
import { gameIdOf, isKey } from "../../../core/random/tokens";
import { boardOrder } from "../../../core/requests/board-order";
import { hashOf, MISSING_KEY } from "../shared/tokens";
import type { NewGame } from "./create";

const NOT_ITS_ID = refused("wrong_key", "An uploaded game's id must follow from its key.");

export function creationOrder(
  id: string,
  keyHash: string,
  request: z.output<typeof newGame>,
): Result<NewGame> {
  const { seed, moves } = request;
  return mapped(boardOrder(request, DEFAULT_SETTINGS), (board) => ({
    id,
    keyHash,
    ...board,
    seed,
    moves,
  }));
}

export function uploadOrder(id: string, key: string | null, game: GameRequest): Result<NewGame> {
  const board = boardOrder(game, DEFAULT_SETTINGS);
  if (!board.ok) return board;
  if (key === null) return MISSING_KEY;
  if (!isKey(key) || gameIdOf(key) !== id) return NOT_ITS_ID;
  return ok({ id, keyHash: hashOf(key), ...board.value });
}
