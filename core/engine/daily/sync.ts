// What rooms tell the daily's page. It is no part of the API, and holds nobody's name.
import type { Finish } from "../../contract/dailies";
import type { Course } from "../race/course";
import type { Counts } from "./counts";

export interface DailyInfo {
  readonly closed: boolean;
  readonly counts: Counts;
  /** For practice, once it has closed. */
  readonly course: Course | null;
  /** How long an untouched board is kept; null for ever. */
  readonly keepDays: number | null;
}

export interface OwnTry {
  /** Null while it is unfinished, and where it arrived after the close. */
  readonly finish: Finish | null;
}
