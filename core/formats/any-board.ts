import { readLayout } from "./layout";
import { allLines, headOf } from "./lines";
import { hasTrueNumbers } from "./mines";
import { readPosition, seemsPosition, type TypedPosition } from "./position";
import { ok, type Result } from "./result";

export type AnyBoard = { kind: "layout"; rows: string[] } | ({ kind: "position" } & TypedPosition);

/** For one box that takes both: a layout to play, or a position to analyze. */
export function readAnyBoard(text: string): Result<AnyBoard> {
  const layout = readLayout(text);
  if (!layout.ok && layout.refusal.cause !== "not_a_layout") return layout;
  const position = readPosition(text);
  if (layout.ok && !(position.ok && hidesMines(text, position.value))) {
    return ok({ kind: "layout", rows: layout.value });
  }
  return position.ok ? ok({ kind: "position", ...position.value }) : position;
}

/** Stars, dashes and numbers can be either. It is a position if the stars leave a number short. */
function hidesMines(text: string, { board }: TypedPosition): boolean {
  const lines = allLines(headOf(text));
  return (
    lines.ok && text.includes("*") && seemsPosition(lines.value) && !hasTrueNumbers(board, "F")
  );
}
