import type { ProblemCode } from "../../../core/contract/codes";
import { problemOf, type Refusal } from "../../../core/contract/result";

const HEADERS: Partial<Record<ProblemCode, Record<string, string>>> = {
  missing_key: { "WWW-Authenticate": "Bearer" },
  // The rate limits count by the minute, and do not tell when theirs began.
  rate_limited: { "Retry-After": "60" },
  unavailable: { "Retry-After": "2" },
};

/** The one place where a refusal becomes an HTTP answer. */
export function problemResponse(
  refusal: Refusal,
  headers: Record<string, string> = {},
  status?: number,
): Response {
  const problem = { ...problemOf(refusal), ...(status && { status }) };
  return new Response(JSON.stringify(problem), {
    status: problem.status,
    headers: {
      "Content-Type": "application/problem+json",
      ...HEADERS[problem.quota ? "rate_limited" : problem.code],
      ...headers,
    },
  });
}
