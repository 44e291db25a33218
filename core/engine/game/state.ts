import { mapped, type Result } from "../../contract/result";
import type { Settings } from "../../contract/settings";
import type { GameSource, GameStatus, PartyMode } from "../../contract/words";
import { Instant } from "../../domain/instant";
import { Board, type BoardSnapshot } from "../../domain/minesweeper/board/board";
import type { Cell } from "../../domain/minesweeper/board/cell";
import { Layout } from "../../domain/minesweeper/board/layout";
import type { Rows } from "../../domain/minesweeper/board/rows";
import { Clock, type ClockSnapshot } from "../../domain/minesweeper/game/clock";
import { Game } from "../../domain/minesweeper/game/game";
import { Blueprint } from "../../domain/minesweeper/laying/blueprint";
import { type Clicks, NO_CLICKS } from "../../domain/minesweeper/score/clicks";
import { Deadline } from "../../domain/race/deadline";
import { TERMS, type Terms } from "../../domain/race/terms";

/** The race that a game is entered in, or with `party`, the party in whose round it is played. */
export interface Contest {
  readonly id: string;
  readonly closesAt: number;
  readonly party?: PartyMode;
  /** A try at a daily, which has no standing there. */
  readonly isCounted?: true;
}

/** What a game is made from. */
export interface GameOrder {
  readonly id: string;
  readonly source: GameSource;
  readonly settings: Settings;
  /** A fixed board. Without one, the first open lays the mines. */
  readonly layout?: Rows | undefined;
  /** Whether its players' pages know the mines, and open cells by themselves. */
  readonly minesInPage: boolean;
  readonly race: Contest | null;
}

export interface GameState extends Omit<GameOrder, "layout"> {
  readonly game: Game;
  readonly clock: Clock;
  readonly clicks: Clicks;
  /** The number of the last move that changed something. */
  readonly version: number;
  readonly start: Cell | null;
  readonly assisted: boolean;
  /** Whether anybody but its maker has opened it, or was given its link. */
  readonly shared: boolean;
  /** The ids of those who have changed the board. */
  readonly movers: readonly string[];
  readonly rematchId: string | null;
  readonly frozenUntil?: number;
  readonly resigned?: true;
}

/** A state as it is stored, and sent to a page that may know the mines. */
export interface GameSnapshot extends Omit<GameState, "game" | "clock">, BoardSnapshot {
  readonly clock: ClockSnapshot;
}

export function startGame({ layout, ...order }: GameOrder): Result<GameState> {
  return mapped(Blueprint.of(order.settings), (blueprint) => {
    const board = Board.covering(layout ? Layout.restore(layout) : blueprint.blank());
    return {
      ...order,
      game: Game.restore(board.toSnapshot(), order.settings),
      clock: Clock.UNSTARTED,
      clicks: NO_CLICKS,
      version: 0,
      start: null,
      assisted: false,
      shared: false,
      movers: [],
      rematchId: null,
    };
  });
}

export const snapshotOf = ({ game, clock, ...rest }: GameState): GameSnapshot => ({
  ...rest,
  ...game.toSnapshot(),
  clock: clock.toSnapshot(),
});

export const restoreGame = ({ layout, faces, clock, ...rest }: GameSnapshot): GameState => ({
  ...rest,
  game: Game.restore({ layout, faces }, rest.settings),
  clock: Clock.restore(clock),
});

export const termsOf = ({ race }: Pick<GameOrder, "race">): Terms =>
  TERMS[race ? (race.party ?? (race.isCounted ? "daily" : "entry")) : "free"];

export const layoutOf = ({ game }: GameState): Rows => game.toSnapshot().layout;

export const hasFixedLayout = ({ source }: GameState): boolean =>
  source !== "random" && source !== "seed";

// A race's close is never stored in its entries: it follows from the time.
export const isRaceClosed = ({ race }: GameState, now: number): boolean =>
  race !== null && Deadline.at(race.closesAt).hasPassed(Instant.at(now));

/** Whether rivals may still play its board, so that it has to be kept from them. */
export const hasRivals = (state: GameState, now: number): boolean =>
  termsOf(state).isSealed && !isRaceClosed(state, now);

/** Whatever the time. An entry that is given up is unfinished, like one that the close finds. */
export const ownStatusOf = ({ game, resigned }: GameState): GameStatus =>
  resigned ? "expired" : game.status();

export const frozenMsOf = (state: GameState, now: number): number =>
  statusOf(state, now) === "playing" ? Math.max(0, (state.frozenUntil ?? 0) - now) : 0;

export function statusOf(state: GameState, now: number): GameStatus {
  const status = ownStatusOf(state);
  return status === "playing" && isRaceClosed(state, now) ? "expired" : status;
}

export const elapsedMsOf = ({ clock, race }: GameState, now: number): number =>
  clock.elapsedAt(Instant.at(Math.min(now, race?.closesAt ?? Infinity)));
