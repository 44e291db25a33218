// The one Result, with every problem code of the API among its refusals.
import type * as domain from "../domain/result";
import { refused } from "../domain/result";
import { PROBLEMS, type ProblemCode } from "./codes";
import type { Problem } from "./types";

export { andThen, mapped, ok, refused, trusted } from "../domain/result";

export type Refusal = domain.Refusal<ProblemCode> & Pick<Problem, "quota">;
export type Refused = domain.Refused<Refusal>;
export type Result<Value> = domain.Result<Value, Refusal>;

export const invalid = (detail: string): Refused => refused("invalid_request", detail);

export function problemOf({ code, detail, quota }: Refusal): Problem {
  const inWords = code.charAt(0).toUpperCase() + code.slice(1).replaceAll("_", " ");
  const { status, title = inWords }: { status: number; title?: string } = PROBLEMS[code];
  return { status, title, code, detail, ...(quota && { quota }) };
}
