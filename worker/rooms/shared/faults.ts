import { DAMAGED } from "../../../core/contract/hosting";
import { refused, type Refused, type Result } from "../../../core/contract/result";

/** Storage or another object failed. That is no bug of ours, and trying again may work. */
export class Outage extends Error {
  override name = "Outage";

  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

/** What is stored cannot be read, now or later. */
export class Damage extends Outage {
  override name = "Damage";
}

const UNAVAILABLE = refused(
  "unavailable",
  "The server is overloaded, out of its daily allowance or unable to store this. Try again shortly.",
);
const QUOTA: Refused = {
  ok: false,
  refusal: {
    code: "unavailable",
    detail: "The server has used up its daily allowance, until 00:00 UTC.",
    quota: true,
  },
};
/** How Cloudflare words it, for rows, requests and duration alike. */
const QUOTA_ERROR = /exceeded allowed .* free tier/i;
const INTERNAL = refused("internal_error", "Something went wrong on the server, and was logged.");

/** Logs one line for an unexpected error. It gets no request or record, so it can leak no key. */
export function refusalFor(error: unknown, where: string): Refused {
  const { name, message, stack } = error instanceof Error ? error : new Error(String(error));
  const answer =
    error instanceof Damage
      ? DAMAGED
      : error instanceof Outage
        ? QUOTA_ERROR.test(message)
          ? QUOTA
          : UNAVAILABLE
        : INTERNAL;
  console.error(
    JSON.stringify({ level: "error", code: answer.refusal.code, where, name, message, stack }),
  );
  return answer;
}

export function guarded<Value>(where: string, work: () => Result<Value>): Result<Value> {
  try {
    return work();
  } catch (error) {
    return refusalFor(error, where);
  }
}

const warned = new Set<string>();

/** For a setting that is wrong, which every request would otherwise log. */
export function warnOnce(message: string): void {
  if (!warned.has(message)) console.warn(JSON.stringify({ level: "warning", message }));
  warned.add(message);
}

/** Uses the storage, and tells its failures from the code's own. */
export function stored<Value>(use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    throw /SQLITE_(CORRUPT|NOTADB)/.test(String(error)) ? new Damage(error) : new Outage(error);
  }
}
