// Viennasweeper: a signature, the lengths of the sections, and then those sections.
import { charactersOf } from "../file-kind";
import { refuse } from "../result";
import { Bytes, nameOf, stop, withSign, type OpenedReplay } from "./bytes";
import { checkMode, EventList, NUMBERED_EVENTS } from "./event-list";
import { CELL_PIXELS } from "./pixels";
import { type MouseEventType } from "./replay";

const SIGNATURE = "*rmv";
/** Version 1 measures from the corner of its window. */
const BOARD_IN_WINDOW = { x: 12, y: 56 };

export const isRmv = (bytes: Uint8Array): boolean =>
  charactersOf(bytes.subarray(0, SIGNATURE.length + 1)) === `${SIGNATURE}\0`;

export function openRmv(file: Uint8Array): OpenedReplay {
  const bytes = new Bytes(file, "RMV");
  bytes.skip(SIGNATURE.length);
  const version = bytes.unsigned(2);
  if (version !== 1 && version !== 2) {
    stop(refuse("other_replay", null, `this is RMV ${version}, but versions 1 and 2 are read`));
  }
  const lengths = readLengths(bytes, version);
  bytes.skip(lengths.result + lengths.program);
  const fields = Array.from({ length: bytes.unsigned(2) }, () => bytes.take(bytes.unsigned(1)));
  const [name, nickname] = fields.slice(0, 2).map(nameOf);

  bytes.skip(4); // when the board was made
  const width = bytes.unsigned(1);
  const height = bytes.unsigned(1);
  const nextCell = () => ({ column: bytes.unsigned(1), row: bytes.unsigned(1) });
  const layout = bytes.mineList(height, width, bytes.unsigned(2), nextCell);
  return {
    layout,
    readPlay() {
      const flags = Array.from({ length: lengths.flags && bytes.unsigned(2) }, nextCell);
      const [marks, , mode = 0, , , , stated = CELL_PIXELS] = bytes.take(lengths.properties);
      checkMode(mode);
      if (version === 2) skipExtensions(bytes);

      const side = version === 1 ? CELL_PIXELS : stated;
      const list = new EventList(side);
      for (const { row, column } of flags)
        list.add("flag", 0, (column + 0.5) * side, (row + 0.5) * side);
      const [right, bottom] = [width * side, height * side];
      const ending = readEvents(bytes, version, (type, atMs, x, y) => {
        // The path of an RMV is counted on the board alone.
        if (x >= 0 && x < right && y >= 0 && y < bottom) list.add(type, atMs, x, y);
        else list.add(type, atMs, right, bottom);
      });
      return {
        questionMarks: Boolean(marks),
        player: name ?? nickname ?? null,
        stated: RESULTS[ending],
        events: list.events,
      };
    },
  };
}

function readLengths(bytes: Bytes, version: number) {
  bytes.skip(version === 1 ? 4 : 2 + 4); // the program's numbers, the whole file
  const result = version === 1 ? bytes.unsigned(2) : 0;
  const program = bytes.unsigned(2);
  bytes.skip(2 + 2); // player, board
  const flags = bytes.unsigned(2);
  const properties = bytes.unsigned(2);
  bytes.skip(version === 1 ? 4 + 2 : 2 + 4 + 2); // extensions, events, checksum
  return { result, program, flags, properties };
}

/** Each is a name and a value. */
function skipExtensions(bytes: Bytes): void {
  for (let left = 2 * bytes.unsigned(2); left > 0; left--) bytes.skip(bytes.unsigned(1));
}

const TIMESTAMP = 0;
const SHORT_MOVE = 28;
const RESULTS: Partial<Record<number, "won" | "lost">> = { 15: "lost", 16: "won" };
const isEnding = (code: number) => code >= 15 && code <= 17;
const isCellChange = (code: number) => code >= 9 && code <= 27;

type Add = (type: MouseEventType, atMs: number, x: number, y: number) => void;

/** Answers with the code that ends them. */
function readEvents(bytes: Bytes, version: number, add: Add): number {
  let atMs = 0;
  let x = 0;
  let y = 0;
  for (;;) {
    const code = bytes.unsigned(1);
    if (isEnding(code)) return code;
    const type = NUMBERED_EVENTS[code];
    if (type) {
      atMs = bytes.unsigned(3);
      bytes.skip(1); // the buttons that are down
      x = bytes.signed(2) - (version === 1 ? BOARD_IN_WINDOW.x : 0);
      y = bytes.signed(2) - (version === 1 ? BOARD_IN_WINDOW.y : 0);
      add(type, atMs, x, y);
    } else if (code === SHORT_MOVE && version === 2) {
      atMs += bytes.unsigned(1);
      const step = bytes.unsigned(1);
      add("move", atMs, (x += withSign(step >> 4, 4)), (y += withSign(step, 4)));
    } else if (code === TIMESTAMP && version === 1) bytes.skip(4);
    else if (isCellChange(code)) bytes.skip(2);
    else bytes.unknownEvent(code);
  }
}
