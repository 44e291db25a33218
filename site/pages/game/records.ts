import type { Level } from "../../../core/contract/levels";
import type { Grade } from "../../../core/contract/words";
import { isOver } from "../../../core/domain/minesweeper/game/game";
import { isRecord, Stored } from "../../store/item";
import { hasNumbers, type RecentGame, recentGames } from "./recent";
import { levelOf } from "./rules";

export interface LevelRecord {
  played: number;
  won: number;
  bestMs: number | null;
}

const records = new Stored("records", (found) => (isRecord(found) ? found : {}));

const nameOf = (level: Level | "custom", noGuess: boolean, grade?: Grade | null) =>
  [level, noGuess && "no-guess", grade].filter(Boolean).join("-");
const nameFor = (game: RecentGame) => nameOf(levelOf(game), game.noGuess, game.grade);

function storedRecord(name: string): LevelRecord {
  const found = records.value[name];
  if (!hasNumbers(found, "played", "won")) return { played: 0, won: 0, bestMs: null };
  const bestMs = typeof found.bestMs === "number" ? found.bestMs : null;
  return { ...found, played: Number(found.played), won: Number(found.won), bestMs };
}

const beats = ({ status, elapsedMs }: RecentGame, { bestMs }: LevelRecord) =>
  status === "won" && elapsedMs < (bestMs ?? Infinity);

const withGame = (record: LevelRecord, game: RecentGame): LevelRecord => ({
  ...record,
  played: record.played + 1,
  won: record.won + Number(game.status === "won"),
  bestMs: beats(game, record) ? game.elapsedMs : record.bestMs,
});

/** Finished games that the room has yet to confirm count for now. */
function recordNamed(name: string, without?: string): LevelRecord {
  const isUnconfirmed = (game: RecentGame) => game.counts && isOver(game) && game.id !== without;
  const unconfirmed = recentGames.value.filter(
    (game) => isUnconfirmed(game) && nameFor(game) === name,
  );
  return unconfirmed.reduce(withGame, storedRecord(name));
}

export const recordOf = (level: Level, noGuess: boolean, grade?: Grade | null): LevelRecord =>
  recordNamed(nameOf(level, noGuess, grade));

export const isBestTime = (game: RecentGame): boolean =>
  beats(game, recordNamed(nameFor(game), game.id));

export function addToRecords(game: RecentGame): void {
  const name = nameFor(game);
  records.update((all) => ({ ...all, [name]: withGame(storedRecord(name), game) }));
}
