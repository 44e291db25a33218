import { PROBLEMS, type ProblemCode } from "./codes";
import type { Problem } from "./types";

export interface Refusal {
  readonly code: ProblemCode;
  readonly detail: string;
}

export type Refused = { readonly ok: false; readonly refusal: Refusal };

/** Expected refusals travel as values, also because error classes are lost between objects. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Refused;

export const ok = <Value>(value: Value): Result<Value> => ({ ok: true, value });

export const refused = (code: ProblemCode, detail: string): Refused => ({
  ok: false,
  refusal: { code, detail },
});

export const invalid = (detail: string): Refused => refused("invalid_request", detail);

export const problemOf = ({ code, detail }: Refusal): Problem => ({
  ...PROBLEMS[code],
  code,
  detail,
});
