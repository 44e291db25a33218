import { problemOf, type Result } from "../core/contract/result";

/** A refusal. Its message is the `detail` of the API's problem. */
export class EdgesweeperError extends Error {
  override readonly name = "EdgesweeperError";
  /** The API's word for the cause, such as `invalid_request` or `game_over`. */
  readonly code: string;
  /** The HTTP status that goes with it. */
  readonly status: number;
  /** The server's `Retry-After` header, if it sent one. */
  readonly retryAfter: string | null;

  constructor(problem: {
    code: string;
    status: number;
    detail: string;
    retryAfter?: string | null;
  }) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
    this.retryAfter = problem.retryAfter ?? null;
  }
}

export function valueOf<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new EdgesweeperError(problemOf(result.refusal));
}
