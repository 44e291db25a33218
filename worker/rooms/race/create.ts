import { secureChance } from "../../chance/chance";
import { LEVELS } from "../../contract/levels";
import { invalid, ok, type Result } from "../../contract/result";
import { DEFAULT_SETTINGS, type Settings } from "../../contract/settings";
import type { Cell } from "../../contract/types";
import { Instant } from "../../domain/instant";
import { Position } from "../../domain/minesweeper/grid/position";
import { Blueprint } from "../../domain/minesweeper/laying/blueprint";
import { Deadline } from "../../domain/race/deadline";
import { randomPlacerFor } from "../shared/placer";
import type { Course, RaceRecord } from "./record";

export interface NewRace {
  id: string;
  settings: Settings;
  /** A fixed board comes with its start. Without one, the room lays a board and picks the start. */
  fixed?: Pick<Course, "layout" | "start">;
  targetMs?: number | null;
}

function courseOf({ settings, fixed }: NewRace): Result<Course> {
  const blueprint = Blueprint.of(settings);
  if (!blueprint.ok) return blueprint;
  if (fixed) {
    const { row, column } = fixed.start;
    const start = blueprint.value.positionAt(fixed.start);
    if (!start.ok) return invalid(`start.${start.refusal.detail}`);
    if (fixed.layout[row]?.[column] === "*")
      return invalid(`start must be a safe cell, and row ${row}, column ${column} is a mine.`);
    return ok({ settings, ...fixed });
  }
  const start: Cell = { row: secureChance(settings.height), column: secureChance(settings.width) };
  const layout = randomPlacerFor(settings, secureChance).place(blueprint.value, Position.at(start));
  return layout.ok ? ok({ settings, layout: layout.value.toRows(), start }) : layout;
}

function raceOf(order: NewRace, deadline: Deadline): Result<{ state: RaceRecord; event: null }> {
  const course = courseOf(order);
  if (!course.ok) return course;
  const { id, targetMs = null } = order;
  const state = {
    id,
    course: course.value,
    closesAt: deadline.toMilliseconds(),
    targetMs,
    entries: [],
  };
  return ok({ state, event: null });
}

export const createRace = (order: NewRace) =>
  raceOf(order, Deadline.aWeekAfter(Instant.at(Date.now())));

const DAILY_SETTINGS = { ...DEFAULT_SETTINGS, ...LEVELS.intermediate, noGuess: true };

/** Its board is as random as any other, so it cannot be worked out from the day. */
export const createDaily = (id: string, during: number) =>
  raceOf({ id, settings: DAILY_SETTINGS }, Deadline.endOfDay(Instant.at(during)));
