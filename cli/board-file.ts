import { createReadStream } from "node:fs";
import { FILE_HEAD_BYTES, textOfFile } from "../worker/formats/file";
import type { Result } from "../worker/formats/result";
import { codeOf, Failure, messageOf } from "./failure";

export const STANDARD_INPUT = "-";

export async function readBoardFile<Board>(
  path: string,
  read: (text: string) => Result<Board>,
): Promise<Board> {
  const name = path === STANDARD_INPUT ? "standard input" : path;
  const bytes = await firstBytes(path).catch((error: unknown) => {
    const why = codeOf(error) === "ENOENT" ? "there is no such file" : messageOf(error);
    throw new Failure(`${name} cannot be read: ${why}.`);
  });
  const text = textOfFile(bytes);
  const board = text.ok ? read(text.value) : text;
  if (!board.ok) throw new Failure(`${name}: ${board.error.message}`);
  return board.value;
}

async function firstBytes(path: string): Promise<Buffer> {
  const source: AsyncIterable<Buffer> =
    path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  let bytes = Buffer.alloc(0);
  for await (const chunk of source) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length >= FILE_HEAD_BYTES) break;
  }
  return bytes;
}
