import type { Refused, Result as Either } from "../domain/result";

export { andThen, mapped, ok } from "../domain/result";

export type Cause =
  | "empty"
  | "too_long"
  | "bad_size"
  | "ragged"
  | "empty_cell"
  | "unknown_symbol"
  | "header_mismatch"
  | "size_or_row"
  | "bad_mbf"
  | "no_mine"
  | "no_safe_cell"
  | "not_a_layout"
  | "not_a_position"
  | "not_a_replay"
  | "bad_game_id"
  | "bad_link"
  | "bad_replay"
  | "long_replay"
  | "other_replay"
  | "several_boards"
  | "partly_open"
  | "other_result"
  | "picture"
  | "other_file";

export interface FormatError {
  cause: Cause;
  /** Counted from 1 in the text as given; null where no one line is at fault. */
  line: number | null;
  message: string;
}

export type Unreadable = Refused<FormatError>;
export type Result<Value> = Either<Value, FormatError>;

/** `reason` is a sentence without its capital and its full stop. */
export function refuse(cause: Cause, line: number | null, reason: string): Unreadable {
  const sentence = line === null ? reason : `line ${line}: ${reason}`;
  const message = `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
  return { ok: false, refusal: { cause, line, message } };
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A piece of the input for a message: short, and with nothing that a terminal would obey. */
export function quoted(text: string): string {
  const shown = text.slice(0, 12).replace(/\p{C}/gu, (hidden) => {
    const code = (hidden.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `<U+${code.padStart(4, "0")}>`;
  });
  return `"${shown}${text.length > 12 ? "…" : ""}"`;
}
