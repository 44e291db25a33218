// Questions about a stored game. A race's close is never stored in its entries: it follows from the time.
import { refused, type Refused } from "../../contract/result";
import type { GameStatus } from "../../contract/words";
import { Instant } from "../../domain/instant";
import { Clock } from "../../domain/minesweeper/game/clock";
import type { GameRecord } from "./record";

export const isRaceOpen = ({ race }: GameRecord): boolean =>
  race !== null && Date.now() < race.closesAt;

export const isRaceClosed = (record: GameRecord): boolean =>
  record.race !== null && !isRaceOpen(record);

export const statusOf = (record: GameRecord): GameStatus =>
  record.status === "playing" && isRaceClosed(record) ? "expired" : record.status;

export const hasEnded = (record: GameRecord): boolean =>
  statusOf(record) !== "ready" && statusOf(record) !== "playing";

/** Whether the mines may be shown. A loser in an open race could enter again, and so sees none. */
export const isRevealed = (record: GameRecord): boolean =>
  hasEnded(record) && !(record.status === "lost" && isRaceOpen(record));

export const isPaused = ({ clock }: GameRecord): boolean => clock.state === "paused";

/** Now, but no later than the close of the game's race. */
export const timeIn = ({ race }: GameRecord): Instant =>
  Instant.at(Math.min(Date.now(), race?.closesAt ?? Infinity));

export const elapsedMsOf = (record: GameRecord): number =>
  Clock.restore(record.clock).elapsedAt(timeIn(record));

export const gameOver = (record: GameRecord): Refused =>
  refused("game_over", `The game is over: its status is ${statusOf(record)}.`);
