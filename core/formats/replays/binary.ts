import type { Result } from "../result";
import { isAvf, openAvf } from "./avf";
import { attempt, type OpenedReplay } from "./bytes";
import { isEvf, openEvf } from "./evf";
import type { Replay } from "./replay";
import { isRmv, openRmv } from "./rmv";

const READERS = [
  { format: "rmv", recognises: isRmv, open: openRmv },
  { format: "evf", recognises: isEvf, open: openEvf },
  { format: "avf", recognises: isAvf, open: openAvf },
] as const;

/** Reads as far as the board. Answers nothing for a file that is in none of these formats. */
export function openBinaryReplay(
  bytes: Uint8Array,
): Result<OpenedReplay & Pick<Replay, "format">> | undefined {
  // Two of them have no signature, so a file can seem to be both.
  const tries = READERS.filter(({ recognises }) => recognises(bytes)).map(({ format, open }) =>
    attempt(() => ({ format, ...open(bytes) })),
  );
  return tries.find(({ ok }) => ok) ?? tries[0];
}
