import { decodeText, foreignFile, isBinary, unknownFile } from "./file-kind";
import { writeLayoutText } from "./layout";
import { readMbf, seemsMbf } from "./mbf";
import { openBinaryReplay } from "./replays/binary";
import { ok, type Result } from "./result";

/** No reader of boards looks past this many bytes, so no more of a file need be loaded. */
export const FILE_HEAD_BYTES = 512 * 1024;

/** A file's bytes as text for the readers: binary MBF and a replay become a grid. */
export function textOfFile(file: Uint8Array): Result<string> {
  const bytes = file.subarray(0, FILE_HEAD_BYTES);
  const mbf = readMbf(bytes);
  if (mbf.ok) return ok(writeLayoutText(mbf.value));
  const replay = openBinaryReplay(bytes);
  if (replay) return replay.ok ? ok(writeLayoutText(replay.value.layout)) : replay;
  const foreign = foreignFile(bytes, BOARDS);
  if (foreign) return foreign;
  if (isBinary(bytes)) return seemsMbf(bytes) ? mbf : unknownFile(BOARDS);
  return ok(decodeText(bytes));
}

const BOARDS = "a board is read from a text grid, a position, MBF, AVF, EVF, RMV or RAWVF";
