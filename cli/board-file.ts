import { createReadStream } from "node:fs";
import { andThen } from "../core/domain/result";
import { FILE_HEAD_BYTES, textOfFile } from "../core/formats/file";
import type { Result } from "../core/formats/result";
import { codeOf, Failure, messageOf } from "./failure";

export const STANDARD_INPUT = "-";

export const readBoardFile = <Board>(
  path: string,
  read: (text: string) => Result<Board>,
): Promise<Board> => readFileAs(path, FILE_HEAD_BYTES, (bytes) => andThen(textOfFile(bytes), read));

/** Reads no more than about `most` bytes of it. */
export async function readFileAs<Value>(
  path: string,
  most: number,
  read: (bytes: Uint8Array) => Result<Value>,
): Promise<Value> {
  const name = path === STANDARD_INPUT ? "standard input" : path;
  const bytes = await firstBytes(path, most).catch((error: unknown) => {
    const why = codeOf(error) === "ENOENT" ? "there is no such file" : messageOf(error);
    throw new Failure(`${name} cannot be read: ${why}.`);
  });
  const value = read(bytes);
  if (!value.ok) throw new Failure(`${name}: ${value.refusal.message}`);
  return value.value;
}

async function firstBytes(path: string, most: number): Promise<Buffer> {
  const source: AsyncIterable<Buffer> =
    path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    if ((length += chunk.length) >= most) break;
  }
  return Buffer.concat(chunks);
}
