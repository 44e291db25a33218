// The one way out: all that a player may see of a game is built here, field by field.
import type { Change } from "../../contract/live";
import type { ChangedCell, Game, PlayedMove, Score } from "../../contract/types";
import { Grid } from "../../domain/minesweeper/grid/grid";
import { type GameRecord, type MovesEvent, paint } from "./record";
import { gameOf } from "./restore";
import { elapsedMsOf, isPaused, isRevealed, statusOf, timeIn } from "./state";

interface Ending {
  reveal: ChangedCell[];
  score: Score | null;
}

const NO_ENDING: Ending = { reveal: [], score: null };

/** It takes a pass over the whole board, and no longer changes. */
const endings = new WeakMap<GameRecord, Ending>();

function endingOf(record: GameRecord): Ending {
  if (!isRevealed(record)) return NO_ENDING;
  if (!endings.has(record)) {
    const game = gameOf(record);
    endings.set(record, { reveal: game.reveal(), score: game.score(timeIn(record)) });
  }
  return endings.get(record)!;
}

function progressOf(record: GameRecord) {
  const flags = new Grid(record.faces).count("F");
  return {
    status: statusOf(record),
    version: record.version,
    minesLeft: record.status === "won" ? 0 : record.settings.mines - flags,
    elapsedMs: elapsedMsOf(record),
  };
}

export function gameView(record: GameRecord, origin: string): Game {
  const { height, width, mines, firstOpen, spread, noGuess } = record.settings;
  const { reveal, score } = endingOf(record);
  return {
    id: record.id,
    url: `${origin}/g/${record.id}`,
    source: record.source,
    height,
    width,
    mines,
    firstOpen,
    spread,
    noGuess,
    ...progressOf(record),
    paused: isPaused(record),
    assisted: record.assisted,
    board: paint([...record.faces], reveal),
    score,
    rematchId: record.rematchId,
    raceId: record.race?.id ?? null,
  };
}

/** The message for the event that was stored last. */
export function changeView(record: GameRecord, { moves, player }: MovesEvent): Change {
  const { reveal, score } = endingOf(record);
  const cells = [...moves.flatMap((move) => move.cells), ...reveal];
  return { type: "change", ...progressOf(record), score, player, cells };
}

/** An event's moves as they were played. */
export function movesView({ moves, version, clock, player }: MovesEvent): PlayedMove[] {
  return moves.map(({ action, row, column, cells }, index) => ({
    version: version - moves.length + index + 1,
    action,
    row,
    column,
    atMs: clock.bankedMs,
    player,
    cells,
  }));
}

/** The game's last move also carries what the end revealed. */
export function withReveal(record: GameRecord, move: PlayedMove): PlayedMove {
  if (move.version < record.version) return move;
  return { ...move, cells: [...move.cells, ...endingOf(record).reveal] };
}
