import { type DailyBoard, dailyIdOf } from "../../contract/dailies";
import { endOf } from "../../contract/days";
import { LEVELS } from "../../contract/levels";
import { mapped, type Result } from "../../contract/result";
import { DEFAULT_SETTINGS, type Settings } from "../../contract/settings";
import { Instant } from "../../domain/instant";
import { Deadline } from "../../domain/race/deadline";
import type { Entry } from "../../domain/race/entries";
import { Race } from "../../domain/race/race";
import type { Random } from "../../domain/random";
import { checkCourse, type Course, layCourse } from "./course";

export interface Entrant extends Entry {
  readonly name: string;
  readonly gameId: string;
}

/** How an entry's game stands. */
export type EntryReport = Pick<Entry, "status" | "elapsedMs" | "assisted">;

/** It is stored as it is: see docs/storage.md before changing it. */
export interface RaceState {
  readonly id: string;
  readonly course: Course;
  closesAt: number;
  closedEarly?: true;
  readonly targetMs: number | null;
  readonly entries: Entrant[];
}

export interface RaceOrder {
  readonly id: string;
  readonly settings: Settings;
  /** A fixed board comes with its start. Without one, a board is laid and its start picked. */
  readonly fixed?: Pick<Course, "layout" | "start">;
  readonly targetMs?: number | null;
}

export interface Context {
  readonly now: number;
  readonly random: Random;
}

function raceUntil(deadline: Deadline, order: RaceOrder, random: Random): Result<RaceState> {
  const { id, settings, fixed, targetMs = null } = order;
  const laid = fixed ? checkCourse({ settings, ...fixed }) : layCourse(settings, random);
  const closesAt = deadline.toMilliseconds();
  return mapped(laid, (course) => ({ id, course, closesAt, targetMs, entries: [] }));
}

export const startRace = (order: RaceOrder, { now, random }: Context): Result<RaceState> =>
  raceUntil(Deadline.amongFriends(Instant.at(now)), order, random);

/** Its board is as random as any other, so it cannot be worked out from the day. */
export function startDaily(board: DailyBoard, random: Random): Result<RaceState> {
  const settings = { ...DEFAULT_SETTINGS, ...LEVELS[board.level], noGuess: true };
  return raceUntil(Deadline.at(endOf(board.day)), { id: dailyIdOf(board), settings }, random);
}

export const isClosed = (state: RaceState, now: number): boolean =>
  Race.restore(state).isClosed(Instant.at(now));

/** From 1, or 0 for a game that is not listed. */
export const entryOf = ({ entries }: RaceState, gameId: string): number =>
  entries.findLastIndex((entrant) => entrant.gameId === gameId) + 1;
