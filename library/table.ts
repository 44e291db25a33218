import { type Command, SCRIPT } from "../core/contract/commands";
import { andThen, mapped, ok, type Result } from "../core/contract/result";
import * as requests from "../core/contract/schemas/game-requests";
import { checkBatchSize, validate } from "../core/contract/schemas/validate";
import { DEFAULT_SETTINGS } from "../core/contract/settings";
import type { Game, Move } from "../core/contract/types";
import type { Rows } from "../core/domain/minesweeper/board/rows";
import type { MinePlacer } from "../core/domain/minesweeper/laying/placers";
import { applyAll, type Clicked, isMove } from "../core/engine/game/apply";
import { decide, refuseMoves } from "../core/engine/game/decide";
import { checkCells, playAll } from "../core/engine/game/play";
import { type GameState, layoutOf, startGame } from "../core/engine/game/state";
import { view } from "../core/engine/game/view";
import { placerFor } from "../core/engine/placers";
import { secureRandomFrom, seededRandom } from "../core/random/sources";
import { drawKey } from "../core/random/tokens";
import { boardOrder } from "../core/requests/board-order";

export const secureRandom = secureRandomFrom(crypto);

/** A move or a batch, as the API reads it. */
export const readMoves = (given: unknown): Result<Move[]> =>
  andThen(checkBatchSize(given), () => validate(requests.moves, given, "The batch"));

/** One game with no server: what a room does for the API, less storage and keys. */
export class Table {
  /** Those that changed the board. */
  readonly moves: Clicked[];
  #state: GameState;
  readonly #placer: MinePlacer;
  readonly #clock: () => number;

  static set(request: unknown, id: string, clock: () => number): Result<Table> {
    const read = andThen(checkBatchSize(request), (given) =>
      validate(requests.newGame, given, "The request"),
    );
    if (!read.ok) return read;
    const { seed, moves = [] } = read.value;
    const started = andThen(boardOrder(read.value, DEFAULT_SETTINGS), (board) => {
      const source = board.layout ? "layout" : seed === undefined ? "random" : "seed";
      return startGame({ id, source, ...board, minesInPage: false, race: null });
    });
    if (!started.ok) return started;
    const { settings } = started.value;
    // A random board has a seed too, so that a clone lays the same mines.
    const drawn = seed ?? drawKey(secureRandom);
    const placer: MinePlacer = {
      place: (start) => placerFor(settings, seededRandom(drawn)).place(start),
    };
    const table = new Table(started.value, [], placer, clock);
    return mapped(table.play(moves), () => table);
  }

  private constructor(state: GameState, moves: Clicked[], placer: MinePlacer, clock: () => number) {
    this.#state = state;
    this.moves = moves;
    this.#placer = placer;
    this.#clock = clock;
  }

  clone(): Table {
    return new Table(this.#state, [...this.moves], this.#placer, this.#clock);
  }

  get game(): Game {
    return view(this.#state, { origin: "", now: this.#clock() });
  }

  get layout(): Rows {
    return layoutOf(this.#state);
  }

  /** Takes a move or a batch as the API does: checked whole, and played all or nothing. */
  play(given: unknown): Result<null> {
    const moves = readMoves(given);
    if (!moves.ok) return moves;
    const state = this.#state;
    const context = this.#context();
    const clicks = moves.value.map((move): Command => ({ type: "click", ...move }));
    const played = andThen(
      checkCells(state, moves.value),
      () => refuseMoves(state, context.now) ?? playAll(state, clicks, () => context),
    );
    if (!played.ok) return played;
    this.#state = played.value.state;
    this.moves.push(...played.value.events.filter(isMove));
    return ok(null);
  }

  markAssisted(): Result<null> {
    const events = decide(this.#state, { type: "hint" }, this.#context());
    if (!events.ok) return events;
    this.#state = applyAll(this.#state, events.value);
    return ok(null);
  }

  #context() {
    return { now: this.#clock(), placer: this.#placer, playerId: SCRIPT };
  }
}
