// The rest of a RAWVF: its settings, and a line an event below the board.
import { LIMITS } from "../../contract/limits";
import { headOf, LINE_END, type Line } from "../lines";
import { BOARD_LINE, readRawvfHead, severalBoards } from "../rawvf";
import { andThen, quoted, refuse, type Result } from "../result";
import { attempt, stop, tidyName } from "./bytes";
import { EventList } from "./event-list";
import { CELL_PIXELS } from "./pixels";
import {
  REPLAY_LIMITS,
  tooMany,
  type MouseEvent,
  type MouseEventType,
  type Replay,
} from "./replay";

export const OUR_PROGRAM = "Edgesweeper";

const EVENTS = new Map<string, MouseEventType>([
  ["mv", "move"],
  ["lc", "left_down"],
  ["lr", "left_up"],
  ["rc", "right_down"],
  ["rr", "right_up"],
  ["mc", "middle_down"],
  ["mr", "middle_up"],
  ["cc", "both_down"],
  ["sc", "shift_down"],
  ["pf", "flag"],
  ["mt", "switch_marks"],
]);

const EVENT = /^(-?\d{1,9}(?:[.,]\d{1,20})?)\s+([a-z]{2})\b\s*(.*)$/;
/** A column and a row from 1, pixels in brackets, or both. */
const PLACE =
  /^(?:(-?\d{1,6})\s+(-?\d{1,6})\s*)?(?:\(\s*(-?\d{1,7}(?:\.\d+)?)[\s,]+(-?\d{1,7}(?:\.\d+)?)\s*\)|$)/;
const COUNTED_AS = /^counted as (left|right|chord|nothing)$/;
/** "number1 3 2" or "Cell opened (Number 1) 3 2", with or without a time. */
const CELL_OPENED = /^(?:[-\d.,]+\s+)?(?:number\d|cell opened)\b/;
const ENDING = /^(?:[-\d.,]+\s+)?(won|lost|blast)$/;
const RESULTS = new Map<string, Replay["stated"]>([
  ["won", "won"],
  ["win", "won"],
  ["lost", "lost"],
  ["loss", "lost"],
  ["blast", "lost"],
]);
const MAX_LINE_LENGTH = 200;
/** Other programs follow each event with lines about the board. */
const MAX_LINES = 2 * REPLAY_LIMITS.events;

export function readRawvfReplay(text: string): Result<Replay> {
  return andThen(readRawvfHead(headOf(text)), ({ header, layout, end }) =>
    attempt(() => {
      const setting = (name: string) => settingIn(header, name);
      const isOn = (name: string) => /^(on|1|true|yes)$/i.test(setting(name));
      const { events, ending } = readEvents(
        text,
        end,
        Number(setting("squaresize") || CELL_PIXELS),
      );
      return {
        format: "rawvf",
        layout,
        questionMarks: isOn("marks"),
        leftChords: isOn("superclick"),
        fromRecord: setting("program") === OUR_PROGRAM,
        player: tidyName(setting("player")),
        lives: livesOf(setting("lives") || "1"),
        stated: RESULTS.get(setting("status").toLowerCase()) ?? RESULTS.get(ending),
        events,
      };
    }),
  );
}

function settingIn(header: readonly Line[], name: string): string {
  const line = header.find(({ text }) => text.split(":", 1)[0]?.trim().toLowerCase() === name);
  return line?.text.slice(line.text.indexOf(":") + 1).trim() ?? "";
}

function livesOf(given: string): number {
  if (/^\d+$/.test(given) && +given >= 1 && +given <= LIMITS.lives) return +given;
  const reason = `this replay gives its lives as ${quoted(given)}, but a game has 1 to ${LIMITS.lives}`;
  stop(refuse("other_replay", null, reason));
}

function readEvents(text: string, from: number, side: number) {
  const lines = text.split(LINE_END, MAX_LINES + 1);
  if (lines.length > MAX_LINES) stop(tooMany("events"));
  const list = new EventList(side);
  let ending = "";
  for (let index = from; index < lines.length; index++) {
    const line = lines[index]!.slice(0, MAX_LINE_LENGTH).trim().toLowerCase();
    const [, seconds = "", code = "", place = ""] = EVENT.exec(line) ?? [];
    const type = EVENTS.get(code);
    if (type) {
      const point = type === "switch_marks" ? { x: 0, y: 0 } : pointOf(place, side);
      if (!point)
        stop(refuse("bad_replay", index + 1, `the event ${quoted(code)} has no position`));
      list.add(type, Math.round(+seconds.replace(",", ".") * 1000), point.x, point.y);
      continue;
    }
    if (BOARD_LINE.test(line)) stop(severalBoards(index + 1));
    if (list.events.length === 0 && CELL_OPENED.test(line)) stop(partlyOpen(index + 1));
    ending = ENDING.exec(line)?.[1] ?? ending;
    const countedAs = COUNTED_AS.exec(line)?.[1] as MouseEvent["countedAs"];
    const last = list.events.at(-1);
    if (countedAs && last) last.countedAs = countedAs;
  }
  return { events: list.events, ending };
}

const partlyOpen = (line: number) =>
  refuse("partly_open", line, "this replay starts partly open, but a game starts with a click");

function pointOf(place: string, side: number) {
  const [, column, row, x, y] = PLACE.exec(place) ?? [];
  if (x && y) return { x: +x, y: +y };
  return column && row ? { x: (+column - 0.5) * side, y: (+row - 0.5) * side } : undefined;
}
