import { BODY_TOO_LARGE } from "../../core/contract/hosting";
import { LIMITS } from "../../core/contract/limits";
import { readJson } from "../../core/contract/read-json";
import { invalid, ok, type Result } from "../../core/contract/result";

export const BODY = "The body";

/** A body of unknown length is given up as soon as it passes the limit. */
async function readBytes(request: Request): Promise<Result<ArrayBuffer>> {
  const declared = request.headers.get("Content-Length");
  if (Number(declared) > LIMITS.bodyBytes) return BODY_TOO_LARGE;
  if (declared !== null || request.body === null) return ok(await request.arrayBuffer());
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of request.body.values({
    preventCancel: true,
  }) as AsyncIterable<Uint8Array>) {
    length += chunk.length;
    if (length > LIMITS.bodyBytes) return BODY_TOO_LARGE;
    chunks.push(chunk);
  }
  return ok(await new Blob(chunks).arrayBuffer());
}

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
export async function readBody(request: Request): Promise<Result<unknown>> {
  const bytes = await readBytes(request).catch(() => invalid(`${BODY} broke off before its end.`));
  if (!bytes.ok) return bytes;
  try {
    return readJson(decode(bytes.value), BODY);
  } catch {
    return invalid(`${BODY} is not JSON in UTF-8.`);
  }
}
