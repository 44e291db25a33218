import { problemOf } from "../../worker/contract/result";
import type { Problem } from "../../worker/contract/types";
import { isRecord } from "./storage";

export type Answer<Value> =
  | { ok: true; value: Value }
  | { ok: false; problem: Problem; retryMs: number };

interface Call {
  /** POST where there is a body, else GET. */
  method?: "POST" | "DELETE";
  body?: unknown;
  key?: string | undefined;
  /** Lets the request outlive the page. */
  keepalive?: boolean;
}

const TIMEOUT_MS = 10_000;
export const RETRY_MS = 1000;
export const UNAVAILABLE = problemOf({ code: "unavailable", detail: "" });

/** Whether the same request may well succeed a little later. */
export const isPassing = ({ code }: Problem): boolean =>
  code === "unavailable" || code === "rate_limited";

/** Calls /api/PATH. It never throws: no answer, or one that is not ours, is `unavailable`. */
export async function api<Value>(path: string, call: Call = {}): Promise<Answer<Value>> {
  try {
    const response = await fetch(`/api/${path}`, {
      method: call.method ?? (call.body === undefined ? "GET" : "POST"),
      headers: call.key ? { Authorization: `Bearer ${call.key}` } : {},
      body: call.body === undefined ? null : JSON.stringify(call.body),
      keepalive: call.keepalive ?? false,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const body: unknown = response.status === 204 ? null : await response.json();
    if (response.ok) return { ok: true, value: body as Value };
    const problem =
      isRecord(body) && typeof body.code === "string" ? (body as Problem) : UNAVAILABLE;
    const retryMs = Number(response.headers.get("Retry-After")) * 1000 || RETRY_MS;
    return { ok: false, problem, retryMs };
  } catch {
    return { ok: false, problem: UNAVAILABLE, retryMs: RETRY_MS };
  }
}
