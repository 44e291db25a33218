import { ok, problemOf } from "../contract/result";
import type { Problem } from "../contract/types";
import { IDEMPOTENCY_HEADER, KEY_HEADER } from "../contract/words";
import type { Answer, Call, Send, Setback } from "./answer";

export interface HttpOptions {
  /** Empty in a page, which calls its own. */
  readonly origin: string;
  /** The platform's `fetch`, with a time limit. */
  request(url: string, init: RequestInit): Promise<Response>;
  readonly headers?: Record<string, string>;
  /** Sees every value of an answer, as in `JSON.parse`. */
  readonly reviver?: (name: string, value: unknown) => unknown;
}

/** Cloudflare's own page for a day whose requests are spent. */
const QUOTA_PAGE = /\b1027\b/;

function parse(text: string, reviver: HttpOptions["reviver"]): object | null {
  try {
    const value: unknown = JSON.parse(text, reviver);
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

function setbackOf({ status, headers }: Response, text: string, body: object | null): Setback {
  const hints = { retryAfter: headers.get("Retry-After"), location: headers.get("Location") };
  if (body && "code" in body && "detail" in body)
    return { ...(body as Problem), ...hints, from: "api" };
  const quota = QUOTA_PAGE.test(text) || undefined;
  const problem = problemOf({ code: "unavailable", detail: `HTTP ${status}`, quota });
  return { ...problem, status, ...hints, from: "other" };
}

/** The innermost cause: `fetch` itself says only "fetch failed". */
function silenceOf(error: unknown): Setback {
  if (error instanceof Error && error.cause) return silenceOf(error.cause);
  const { message, code } = Object(error) as { message?: string; code?: string };
  const problem = problemOf({ code: "unavailable", detail: message || String(code ?? error) });
  return { ...problem, from: "nobody", retryAfter: null, location: null };
}

export function overHttp({ origin, request, headers, reviver }: HttpOptions): Send {
  return async <Value>(call: Call): Promise<Answer<Value>> => {
    const { path, method, body, key, idempotencyKey, keepalive } = call;
    try {
      const response = await request(`${origin}/api/${path}`, {
        method: method ?? (body === undefined ? "GET" : "POST"),
        headers: {
          ...headers,
          ...(key && { [KEY_HEADER]: key }),
          ...(idempotencyKey && { [IDEMPOTENCY_HEADER]: idempotencyKey }),
        },
        body: body === undefined ? null : JSON.stringify(body),
        keepalive: keepalive ?? false,
        redirect: "manual",
      });
      const text = await response.text();
      const answer = parse(text, reviver);
      if (response.status === 204 || (response.ok && answer)) return ok(answer as Value);
      return { ok: false, refusal: setbackOf(response, text, answer) };
    } catch (error) {
      return { ok: false, refusal: silenceOf(error) };
    }
  };
}
