import { andThen, invalid, mapped, ok, type Result, trusted } from "../../contract/result";
import type { Settings } from "../../contract/settings";
import { Board } from "../../domain/minesweeper/board/board";
import type { Cell } from "../../domain/minesweeper/board/cell";
import { Layout } from "../../domain/minesweeper/board/layout";
import { glyphAt, type Rows } from "../../domain/minesweeper/board/rows";
import { Size } from "../../domain/minesweeper/board/size";
import { Spread } from "../../domain/minesweeper/board/spread";
import { Blueprint } from "../../domain/minesweeper/laying/blueprint";
import type { Random } from "../../domain/random";
import { placerFor } from "../placers";

/** The board that everybody in a race, or in a party's round, gets. */
export interface Course {
  readonly settings: Settings;
  readonly layout: Rows;
  readonly start: Cell;
}

/** Some sizes have no board that outlasts its first click. */
const MOST_TRIES = 20;

const openings = new WeakMap<Course, number>();

export function openedByStart(course: Course): number {
  if (!openings.has(course)) {
    const board = Board.covering(Layout.restore(course.layout));
    const move = { action: "open", ...course.start } as const;
    openings.set(course, board.changesBy(move, Spread.WAYS[course.settings.spread]).length);
  }
  return openings.get(course)!;
}

/** The safe cells that the start leaves to the players. */
export function cellsToOpen(course: Course): number {
  const { height, width, mines } = course.settings;
  return height * width - mines - openedByStart(course);
}

function layOnce(settings: Settings, random: Random): Result<Course> {
  const start = { row: random(settings.height), column: random(settings.width) };
  return mapped(placerFor(settings, random).place(start), (layout) => ({
    settings,
    layout: layout.toSnapshot(),
    start,
  }));
}

export function layCourse(settings: Settings, random: Random): Result<Course> {
  const blueprint = Blueprint.of(settings);
  if (!blueprint.ok) return blueprint;
  for (let tries = 1; ; tries++) {
    const laid = layOnce(settings, random);
    if (!laid.ok || cellsToOpen(laid.value) > 0 || tries === MOST_TRIES) return laid;
  }
}

export function checkCourse(course: Course): Result<Course> {
  return andThen(Blueprint.of(course.settings), () => {
    const start = trusted(Size.of(course.settings)).admit(course.start);
    if (!start.ok) return invalid(`start.${start.refusal.detail}`);
    const { row, column } = course.start;
    return glyphAt(course.layout, course.start) === "*"
      ? invalid(`start must be a safe cell, and row ${row}, column ${column} is a mine.`)
      : ok(course);
  });
}
