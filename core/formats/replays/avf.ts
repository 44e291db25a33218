// Minesweeper Arbiter: a level, the mines, a summary in brackets, events of eight bytes, some text.
import { charactersOf } from "../file-kind";
import { Bytes, nameOf, withSign, type OpenedReplay } from "./bytes";
import { EventList } from "./event-list";
import { CELL_PIXELS } from "./pixels";
import { type MouseEventType } from "./replay";

const LEVEL_AT = 5;
const CUSTOM = 6;
const LEVELS = new Map([
  [3, { width: 8, height: 8, mines: 10 }],
  [4, { width: 16, height: 16, mines: 40 }],
  [5, { width: 30, height: 16, mines: 99 }],
]);

const EVENTS = new Map<number | undefined, MouseEventType>([
  [1, "move"],
  [3, "left_down"],
  [5, "left_up"],
  [9, "right_down"],
  [11, "shift_down"],
  [17, "right_up"],
  [21, "left_up"],
  [33, "middle_down"],
  [65, "middle_up"],
  [145, "right_up"],
  [193, "middle_up"],
]);
const EVENT_BYTES = 8;

const SUMMARY = /\[[0-3]\|/;
/** The longest list of mines ends before this. */
const SUMMARY_WITHIN = 21_000;
/** Two bytes before the summary. */
const MARKS_ON = 17;

const summaryIn = (bytes: Uint8Array) =>
  charactersOf(bytes.subarray(0, SUMMARY_WITHIN)).search(SUMMARY);

/** AVF has no signature. It starts with Arbiter's version, 0.35 to 0.52, or with 0. */
export function isAvf(bytes: Uint8Array): boolean {
  const level = bytes[LEVEL_AT] ?? 0;
  if (level !== CUSTOM && !LEVELS.has(level)) return false;
  return summaryIn(bytes) > 0 || (bytes[0] === 52 && bytes[2] !== 0);
}

export function openAvf(file: Uint8Array): OpenedReplay {
  const bytes = new Bytes(file, "AVF");
  bytes.skip(LEVEL_AT);
  const { width, height, mines } = LEVELS.get(bytes.unsigned(1)) ?? {
    width: bytes.unsigned(1) + 1,
    height: bytes.unsigned(1) + 1,
    mines: bytes.unsigned(2),
  };
  const layout = bytes.mineList(height, width, mines, () => ({
    row: bytes.unsigned(1) - 1,
    column: bytes.unsigned(1) - 1,
  }));
  return {
    layout,
    readPlay() {
      const questionMarks = bytes.take(summaryIn(bytes.rest())).at(-2) === MARKS_ON;
      // The summary's time can be wrong, so nothing is taken from it.
      bytes.until("]".charCodeAt(0));
      const events = readEvents(bytes, width);
      return { questionMarks, events, player: playerIn(bytes.rest()) };
    },
  };
}

function readEvents(bytes: Bytes, width: number) {
  // Padding of no stated length comes first. The first event is in second 1, and on the board.
  const mostHighX = Math.max(1, (width * CELL_PIXELS) >> 8);
  const isFirst = (code: number, at: number, all: Uint8Array) =>
    all[at + 2] === 1 && all[at + 1]! <= mostHighX && EVENTS.has(code);
  bytes.skip(bytes.rest().findIndex(isFirst));

  const list = new EventList(CELL_PIXELS);
  for (;;) {
    const [
      code = 0,
      xHigh = 0,
      second = 0,
      x = 0,
      hundredths = 0,
      yHigh = 0,
      secondHigh = 0,
      y = 0,
    ] = bytes.take(EVENT_BYTES);
    const seconds = secondHigh * 256 + second - 1;
    if (seconds < 0) return list.events;
    const type = EVENTS.get(code) ?? bytes.unknownEvent(code);
    const atMs = seconds * 1000 + hundredths * 10;
    list.add(type, atMs, withSign(xHigh * 256 + x, 16), withSign(yHigh * 256 + y, 16));
  }
}

const TAIL_BYTES = 2000;

/** After the checksum come lines, of which the last names the program and the one before the player. */
function playerIn(rest: Uint8Array): string | null {
  const tail = charactersOf(rest.subarray(-TAIL_BYTES));
  const lines = /cs=.{17}(.*)/s.exec(tail)?.[1]?.trimEnd().split("\r") ?? [];
  return nameOf(Uint8Array.from(lines.at(-2) ?? "", (character) => character.charCodeAt(0)));
}
