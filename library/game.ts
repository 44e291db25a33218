import { reviewGame } from "../core/analysis/review-game";
import { refused } from "../core/contract/result";
import type { Analysis, Cell, Game, GameRequest, Move, Review } from "../core/contract/types";
import { isOver } from "../core/domain/minesweeper/game/game";
import { positionIn } from "../core/engine/game/position";
import { drawId } from "../core/random/tokens";
import { analysisOf } from "../core/requests/analysis";
import { valueOf } from "./error";
import { secureRandom, Table } from "./table";

/** Without an action, it is an open. */
type AnyMove = Cell & Partial<Move>;

/** A move or a batch. */
export type Moves = AnyMove | readonly AnyMove[];

export type NewGame = Omit<GameRequest, "moves"> & { moves?: Moves };

export interface LocalGame {
  /** The game as the API shows it, which is without its mines until it is over. */
  readonly state: Game;
  /** Plays a move or a batch, all or nothing, and gives the new state. */
  play(moves: Moves): Game;
  /** Analyses the game, plays nothing, and marks it as assisted. */
  hint(): Analysis;
  /** After the end: a verdict on each open and chord, the ZiNi and the wasted clicks. */
  review(): Review;
  /** The same game with the same mines, which goes on by itself from here. */
  clone(): LocalGame;
}

const NOT_OVER = refused("game_not_over", "This game's mines stay secret until it has ended.");

const gameAt = (table: Table): LocalGame => ({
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
  review() {
    const { game, moves } = table;
    if (!isOver(game)) return valueOf(NOT_OVER);
    // As through the API, a move that changes nothing is no click.
    return reviewGame({ settings: game, layout: table.layout, moves, idle: [] });
  },
  clone: () => gameAt(table.clone()),
});

/** A game that plays in this process. It takes what `POST /api/games` takes, for the same boards. */
export const createGame = (request: NewGame = {}): LocalGame =>
  gameAt(valueOf(Table.set(request, drawId(secureRandom), Date.now)));
