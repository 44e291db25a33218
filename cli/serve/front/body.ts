import type { IncomingMessage } from "node:http";
import { BODY_TOO_LARGE } from "../../../core/contract/hosting";
import { LIMITS } from "../../../core/contract/limits";
import { invalid, ok, type Result } from "../../../core/contract/result";

/** How long a refused body may take to run out. A sender that is cut off never reads its answer. */
const PATIENCE_MS = 1000;

/** Read before its turn, so that a slow sender holds nobody up. */
export function bodyOf(request: IncomingMessage): Promise<Result<Buffer>> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let length = 0;
    let refusing: NodeJS.Timeout | undefined;
    function refusePastLimit(bytes: number): void {
      if (bytes > LIMITS.bodyBytes) refusing ??= setTimeout(resolve, PATIENCE_MS, BODY_TOO_LARGE);
    }
    refusePastLimit(Number(request.headers["content-length"]));
    request.on("data", (chunk: Buffer) => {
      refusePastLimit((length += chunk.length));
      if (!refusing) chunks.push(chunk);
    });
    request.on("end", () => resolve(refusing ? BODY_TOO_LARGE : ok(Buffer.concat(chunks))));
    request.on("error", () => resolve(invalid("The body broke off before its end.")));
  });
}
