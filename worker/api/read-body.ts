import { BODY_TOO_LARGE } from "../../core/contract/hosting";
import { LIMITS } from "../../core/contract/limits";
import { invalid, ok, type Result } from "../../core/contract/result";
import { BODY } from "../rooms/shared/parse-body";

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

export const readBody = (request: Request): Promise<Result<ArrayBuffer>> =>
  readBytes(request).catch(() => invalid(`${BODY} broke off before its end.`));
