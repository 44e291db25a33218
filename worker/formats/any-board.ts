import { readLayout } from "./layout";
import { readPosition, type Position } from "./position";
import { accept, type Result } from "./result";

export type AnyBoard = { kind: "layout"; rows: string[] } | ({ kind: "position" } & Position);

/** For one box that takes both: a layout to play, or a position to analyze. */
export function readAnyBoard(text: string): Result<AnyBoard> {
  const layout = readLayout(text);
  if (layout.ok) return accept({ kind: "layout", rows: layout.value });
  const isMineFile = layout.error.cause === "not_a_layout";
  if (!isMineFile && !looksLikePosition(text)) return layout;
  const position = readPosition(text);
  return position.ok ? accept({ kind: "position", ...position.value }) : position;
}

const COVERED_CELL = /[CHF?](?![a-z])/;
/** C and F are hex digits too, so a line of several bytes is taken for MBF. */
const SPACED_BYTES = /[\da-f]{2} [\da-f]{2} [\da-f]{2}/i;

const looksLikePosition = (text: string) =>
  !/[*.]/.test(text) && COVERED_CELL.test(text) && !SPACED_BYTES.test(text);
