// Metasweeper: a header, texts that end in a zero, a bitmap of the mines, events.
import { dimensionsOf, rowsOfBits } from "../mines";
import { refuse } from "../result";
import { Bytes, checkSize, nameOf, stop, type OpenedReplay } from "./bytes";
import { checkMode, EventList, NUMBERED_EVENTS } from "./event-list";
import type { MouseEventType } from "./replay";

const WON = 0x80;
const TRANSCODED = 0x08;
const SHORTEST_HEADER = 15;

/** EVF has no signature. It starts with a small version, two bytes of flags and a board's size. */
export function isEvf(bytes: Uint8Array): boolean {
  const [version = 0, summary = 0, , height = 0, width = 0, high = 0, low = 0, cellPixels = 0] =
    bytes;
  const mines = high * 256 + low;
  const hasBoard = mines > 0 && mines < height * width && cellPixels >= 5;
  return bytes.length >= SHORTEST_HEADER && version < 9 && (summary & 0x07) === 0 && hasBoard;
}

export function openEvf(file: Uint8Array): OpenedReplay {
  const bytes = new Bytes(file, "EVF");
  const version = bytes.unsigned(1);
  if (version !== 3 && version !== 4) {
    stop(
      refuse(
        "other_replay",
        null,
        `this seems to be EVF ${version}, but versions 3 and 4 are read`,
      ),
    );
  }
  const summary = bytes.unsigned(1);
  // The settings. Metasweeper has no question marks, yet leaves clear the bit that turns them off.
  bytes.skip(1);
  const height = bytes.unsigned(1);
  const width = bytes.unsigned(1);
  const mines = bytes.unsigned(2);
  const cellPixels = bytes.unsigned(1);
  const mode = bytes.unsigned(2);
  const player = version === 3 ? readTexts3(bytes) : readTexts4(bytes, summary);

  checkSize(height, width);
  const layout = rowsOfBits(height, width, bytes.take(Math.ceil((height * width) / 8)));
  if (dimensionsOf(layout).mines !== mines)
    bytes.damaged("its header and its board differ in mines");
  return {
    layout,
    readPlay() {
      checkMode(mode);
      const mouse = new Mouse(cellPixels);
      const questionMarks = version === 3 ? readEvents3(bytes, mouse) : readEvents4(bytes, mouse);
      const stated = summary & WON ? "won" : undefined;
      return { questionMarks, player, stated, events: mouse.list.events };
    },
  };
}

function skipTexts(bytes: Bytes, count: number): void {
  for (let text = 0; text < count; text++) bytes.until(0);
}

function readTexts3(bytes: Bytes): string | null {
  bytes.skip(2 + 3); // 3BV, time
  skipTexts(bytes, 1); // program
  const player = nameOf(bytes.until(0));
  skipTexts(bytes, 6); // contest, motto, start, end, country, device
  return player;
}

function readTexts4(bytes: Bytes, summary: number): string | null {
  bytes.skip(2 + 4 + 2 + 8 + 8); // 3BV, time, country, start, end
  skipTexts(bytes, summary & TRANSCODED ? 3 : 1); // program, transcoder, encoding
  const player = nameOf(bytes.until(0));
  skipTexts(bytes, 2); // contest, motto
  bytes.skip(bytes.unsigned(2)); // device
  return player;
}

const EVENTS = [...NUMBERED_EVENTS, "flag", "both_down"] as const;
/** The codes after those say only that a button changed. */
const CHANGES = ["left", "right", "middle"] as const;
const isMouseEvent = (code: number) => code < EVENTS.length + CHANGES.length;

class Mouse {
  readonly list: EventList;
  readonly #down = new Set<string>();

  constructor(cellPixels: number) {
    this.list = new EventList(cellPixels);
  }

  add(code: number, atMs: number, x: number, y: number): void {
    const type = EVENTS[code] ?? this.#changeOf(CHANGES[code - EVENTS.length]!);
    const [button = "", way] = type.split("_");
    if (button === "both") this.#down.add("left").add("right");
    else if (way === "down") this.#down.add(button);
    else this.#down.delete(button);
    this.list.add(type, atMs, x, y);
  }

  #changeOf(button: (typeof CHANGES)[number]): MouseEventType {
    return this.#down.has(button) ? `${button}_up` : `${button}_down`;
  }
}

/** Both readers of events answer whether a question mark was shown. */
function readEvents3(bytes: Bytes, mouse: Mouse): boolean {
  for (let code = bytes.unsigned(1); code !== 0 && code !== 255; code = bytes.unsigned(1)) {
    if (!isMouseEvent(code)) bytes.unknownEvent(code);
    mouse.add(code, bytes.unsigned(3), bytes.signed(2), bytes.signed(2));
  }
  return false;
}

const QUESTION_SHOWN = 120;
const NUMBER_METRIC = 200;
const TEXT_METRIC = 201;
const LONG_GAP = 255;

/** Times and positions are differences from the event before. */
function readEvents4(bytes: Bytes, mouse: Mouse): boolean {
  skipTexts(bytes, bytes.unsigned(2)); // the names of metrics
  let atMs = 0;
  let x = 0;
  let y = 0;
  let questionMarks = false;
  for (let code = bytes.unsigned(1); code !== 0; code = bytes.unsigned(1)) {
    atMs += bytes.unsigned(code === LONG_GAP ? 2 : 1);
    questionMarks ||= code === QUESTION_SHOWN;
    if (!isMouseEvent(code)) skipEvent(bytes, code);
    else mouse.add(code, atMs, (x += bytes.signed(2)), (y += bytes.signed(2)));
  }
  return questionMarks;
}

function skipEvent(bytes: Bytes, code: number): void {
  const isEnding = code >= 80 && code < 100;
  const isCellChange = code >= 100 && code < 200;
  if (isEnding || code === LONG_GAP) return;
  if (!isCellChange && code !== NUMBER_METRIC && code !== TEXT_METRIC) bytes.unknownEvent(code);
  bytes.skip(2); // the cell, or which metric
  if (code === NUMBER_METRIC) bytes.skip(8);
  if (code === TEXT_METRIC) skipTexts(bytes, 1);
}
