// MBF: width, height, the number of mines in two bytes (big-endian), then each mine's column and row.
import { LIMITS } from "../contract/limits";
import type { Line } from "./lines";
import { dimensionsOf } from "./mines";
import { ok, counted, refuse, type Result } from "./result";

const HEADER_BYTES = 4;

export function writeMbf(rows: readonly string[]): Uint8Array<ArrayBuffer> {
  const { width, height, mines } = dimensionsOf(rows);
  const bytes = [width, height, mines >> 8, mines & 0xff];
  for (const [row, cells] of rows.entries()) {
    for (let column = 0; column < width; column++) {
      if (cells[column] === "*") bytes.push(column, row);
    }
  }
  return Uint8Array.from(bytes);
}

const HEX_OF_BYTE = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

export const writeMbfHex = (rows: readonly string[]): string =>
  Array.from(writeMbf(rows), (byte) => HEX_OF_BYTE[byte]).join(" ");

/** Whether the header could be a board's, and the length is of that order. */
export function seemsMbf(bytes: Uint8Array): boolean {
  const [width = 0, height = 0, high = 0, low = 0] = bytes;
  const mines = (high << 8) | low;
  return mines < width * height && bytes.length <= 2 * (HEADER_BYTES + 2 * mines);
}

/** `lineOf` tells on which line of a text the byte at an offset was written. */
export function readMbf(
  bytes: Uint8Array,
  lineOf: (offset: number) => number | null = () => null,
): Result<string[]> {
  const bad = (offset: number, reason: string) =>
    refuse("bad_mbf", lineOf(offset), `read as MBF, ${reason}`);

  if (bytes.length < HEADER_BYTES) return bad(0, `it ends within its ${HEADER_BYTES}-byte header`);
  const [width = 0, height = 0, high = 0, low = 0] = bytes;
  if (Math.min(width, height) < 1 || Math.max(width, height) > LIMITS.side) {
    return bad(0, `it is ${width} wide and ${height} high, but a side is 1 to ${LIMITS.side}`);
  }
  const mines = (high << 8) | low;
  const length = HEADER_BYTES + 2 * mines;
  if (bytes.length !== length) {
    return bad(
      2,
      `it needs ${length} bytes for ${counted(mines, "mine")}, but has ${bytes.length}`,
    );
  }

  const cells = Array.from({ length: height }, () => Array<string>(width).fill("."));
  for (let offset = HEADER_BYTES; offset < length; offset += 2) {
    const column = bytes[offset] ?? 0;
    const row = bytes[offset + 1] ?? 0;
    const cellsOfRow = cells[row];
    if (cellsOfRow?.[column] !== ".") {
      const fault = cellsOfRow?.[column] ? "is listed twice" : "is off the board";
      return bad(offset, `the mine at column ${column}, row ${row} (from 0) ${fault}`);
    }
    cellsOfRow[column] = "*";
  }
  return ok(cells.map((row) => row.join("")));
}

export const isHex = (lines: readonly Line[]): boolean =>
  lines.length > 0 && lines.every(({ text }) => !/[^\da-f\s]/i.test(text));

/** The value of a hex digit of either case, from its character code. */
const nibble = (code: number) => (code & 0xf) + (code > 0x40 ? 9 : 0);
const isDigit = (code: number) => code >= 0x30 && code <= 0x66;

/** Reads lines of which `isHex` holds. */
export function readMbfHex(lines: readonly Line[]): Result<string[]> {
  const room = lines.reduce((sum, { text }) => sum + text.length, 0) >> 1;
  const bytes = new Uint8Array(room);
  const lineNumbers = new Uint16Array(room);
  let length = 0;
  for (const { number, text } of lines) {
    for (let at = 0; at < text.length; at++) {
      const high = text.charCodeAt(at);
      if (!isDigit(high)) continue;
      const low = text.charCodeAt(++at);
      if (!isDigit(low)) {
        const reason = 'with no "*" this is read as MBF in hex, where a byte has two digits';
        return refuse("bad_mbf", number, reason);
      }
      lineNumbers[length] = number;
      bytes[length++] = nibble(high) * 16 + nibble(low);
    }
  }
  return readMbf(bytes.subarray(0, length), (offset) => lineNumbers[offset] ?? null);
}
