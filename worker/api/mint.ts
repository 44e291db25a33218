import { invalid, ok, type Result } from "../../core/contract/result";
import { IDEMPOTENCY_HEADER } from "../../core/contract/words";
import { seededRandom } from "../../core/random/sources";
import { drawId, drawKey } from "../../core/random/tokens";
import { secureRandom } from "../rooms/shared/random";

/** The id and the key of something new. A request that makes several names each by a `part`. */
export type Mint = (part?: string) => { id: string; key: string };

export const IDEMPOTENCY_PATTERN = /^[!-~]{16,128}$/;
const UNFIT = invalid(
  `${IDEMPOTENCY_HEADER} must be 16 to 128 random ASCII characters with no space, such as a UUID.`,
);

/**
 * With an Idempotency-Key, ids and keys follow from it. A room is made only if it is not there,
 * so a repeat finds what the first request made, and nothing has to remember the header.
 */
export function mintFor(operation: string, given: string | null): Result<Mint> {
  if (given !== null && !IDEMPOTENCY_PATTERN.test(given)) return UNFIT;
  return ok((part = "") => {
    const random =
      given === null ? secureRandom : seededRandom(JSON.stringify([operation, part, given]));
    return { id: drawId(random), key: drawKey(random) };
  });
}
