import type { Analysis, Cell, Game, GameRequest, Move } from "../core/contract/types";
import { positionIn } from "../core/engine/game/position";
import { drawId } from "../core/random/tokens";
import { analysisOf } from "../core/requests/analysis";
import { valueOf } from "./error";
import { secureRandom, Table } from "./table";

/** Without an action, it is an open. */
type AnyMove = Cell & Partial<Move>;

export interface LocalGame {
  /** The game as the API shows it, which is without its mines until it is over. */
  readonly state: Game;
  /** Plays a move or a batch, all or nothing, and gives the new state. */
  play(moves: AnyMove | readonly AnyMove[]): Game;
  /** Analyses the game, plays nothing, and marks it as assisted. */
  hint(): Analysis;
}

/** A game that plays in this process. It takes what `POST /api/games` takes, for the same boards. */
export function createGame(
  request: Omit<GameRequest, "moves"> & { moves?: AnyMove | readonly AnyMove[] } = {},
): LocalGame {
  const table = valueOf(Table.set(request, drawId(secureRandom), Date.now));
  return {
    get state() {
      return table.game;
    },
    play(moves) {
      valueOf(table.play(moves));
      return table.game;
    },
    hint() {
      valueOf(table.markAssisted());
      return valueOf(analysisOf(positionIn(table.game)));
    },
  };
}
