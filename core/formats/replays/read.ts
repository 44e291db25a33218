import { decodeText, foreignFile, isBinary, unknownFile } from "../file-kind";
import { headOf } from "../lines";
import { readMbf } from "../mbf";
import { playable } from "../mines";
import { isRawvf } from "../rawvf";
import { andThen, mapped, refuse, type Cause, type FormatError, type Result } from "../result";
import { openBinaryReplay } from "./binary";
import { attempt } from "./bytes";
import { readRawvfReplay } from "./rawvf-events";
import { REPLAY_LIMITS, tooMany, type Replay } from "./replay";

const REPLAYS = "a replay is read from AVF, EVF 3 or 4, RMV 1 or 2, or RAWVF";

/** Reads another program's replay, which is recognised by its content. */
export function readReplay(bytes: Uint8Array): Result<Replay> {
  if (bytes.length > REPLAY_LIMITS.bytes) return foreignFile(bytes, REPLAYS) ?? tooMany("bytes");
  return andThen(readAny(bytes), (replay) => mapped(playable(replay.layout), () => replay));
}

const OF_REPLAYS: readonly Cause[] = [
  "bad_replay",
  "long_replay",
  "other_replay",
  "several_boards",
  "partly_open",
];

/** Whether the file was a replay. Its board alone must then not be opened in its place. */
export const isOfReplay = ({ cause }: FormatError): boolean => OF_REPLAYS.includes(cause);

function readAny(bytes: Uint8Array): Result<Replay> {
  if (readMbf(bytes).ok) return notAReplay("an MBF board, with no play");
  const opened = openBinaryReplay(bytes);
  if (opened) {
    return andThen(opened, ({ format, layout, readPlay }) =>
      attempt(() => ({ format, layout, ...readPlay() })),
    );
  }
  const foreign = foreignFile(bytes, REPLAYS);
  if (foreign) return foreign;
  const text = decodeText(bytes);
  if (isRawvf(headOf(text))) return readRawvfReplay(text);
  if (isBinary(bytes)) return unknownFile(REPLAYS);
  return notAReplay(text.trim() ? "text with no RAWVF header" : "empty");
}

const notAReplay = (what: string) => refuse("not_a_replay", null, `this is ${what}; ${REPLAYS}`);
