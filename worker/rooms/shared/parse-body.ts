import type * as z from "zod";
import { readJson } from "../../../core/contract/read-json";
import { andThen, invalid, type Result } from "../../../core/contract/result";
import { checkBatchSize, validate } from "../../../core/contract/schemas/validate";

export const BODY = "The body";

const decoderOf = (encoding: string) =>
  new TextDecoder(encoding, { fatal: true, ignoreBOM: false });
const UTF_8 = decoderOf("utf-8");
/** Windows PowerShell saves files as UTF-16, with a byte-order mark. */
const MARKED = new Map([
  [0xfffe, "utf-16le"],
  [0xfeff, "utf-16be"],
]);

function decode(bytes: ArrayBuffer): string {
  const encoding = bytes.byteLength >= 2 && MARKED.get(new DataView(bytes).getUint16(0));
  return (encoding ? decoderOf(encoding) : UTF_8).decode(bytes);
}

/** Reads JSON whatever the Content-Type says, so that a plain `curl -d` works. */
function jsonIn(bytes: ArrayBuffer): Result<unknown> {
  try {
    return readJson(decode(bytes), BODY);
  } catch {
    return invalid(`${BODY} is not JSON in UTF-8.`);
  }
}

export const parseBody = <Body>(schema: z.ZodType<Body>, bytes: ArrayBuffer): Result<Body> =>
  andThen(jsonIn(bytes), (json) => validate(schema, json, BODY));

/** For a body that can hold a batch of moves, which is counted before it is validated. */
export const parseBatch = <Body>(schema: z.ZodType<Body>, bytes: ArrayBuffer): Result<Body> =>
  andThen(andThen(jsonIn(bytes), checkBatchSize), (json) => validate(schema, json, BODY));
