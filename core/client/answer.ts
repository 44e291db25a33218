import type { Problem } from "../contract/types";
import type { Result } from "../domain/result";

/** Why a call failed, in the form of a problem even where the API did not write one. */
export interface Setback extends Problem {
  /** `other` is whatever stands in front of the API, or in its place. */
  readonly from: "api" | "other" | "nobody";
  readonly retryAfter: string | null;
  /** Where a redirect led. It is not followed, since that would turn a POST into a GET. */
  readonly location: string | null;
}

export type Answer<Value> = Result<Value, Setback>;

/** Whether the same request may well succeed a little later. */
export const isRetryable = ({ code }: Pick<Problem, "code">): boolean =>
  code === "unavailable" || code === "rate_limited";

/** Whether something in front of the API answered in its place, and not to tell of an outage. */
export const isProxyRefusal = ({ from, status = 0, quota }: Partial<Setback>): boolean =>
  from === "other" && status < 500 && !quota;

/** Whether something in front of the API wants a password, or has refused the one it got. */
export const isTurnedAway = ({ from, status }: Pick<Setback, "from" | "status">): boolean =>
  from === "other" && [401, 403, 407].includes(status);

export interface Call {
  /** Below /api/. */
  readonly path: string;
  /** POST where there is a body, and otherwise GET. */
  readonly method?: "DELETE";
  readonly body?: unknown;
  readonly key?: string | undefined;
  /** Whether it makes something. Whoever may send it twice gives it an `idempotencyKey`. */
  readonly creates?: true;
  readonly idempotencyKey?: string | undefined;
  /** Lets the request outlive a page. */
  readonly keepalive?: boolean | undefined;
}

/** Makes a call, and never throws. */
export type Send = <Value>(call: Call) => Promise<Answer<Value>>;
