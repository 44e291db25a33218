type RefusalCode =
  | "invalid_request"
  | "game_over"
  | "no_guess_impossible"
  | "not_your_turn"
  | "cooling_down"
  | "not_enough_mana"
  | "cannot_dig"
  | "race_closed"
  | "limit_reached";

export interface Refusal<Code = RefusalCode> {
  readonly code: Code;
  readonly detail: string;
}

export interface Refused<Why = Refusal> {
  readonly ok: false;
  readonly refusal: Why;
}

/** A refusal is an answer and is never thrown. Each layer says what its refusals hold. */
export type Result<Value, Why = Refusal> =
  | { readonly ok: true; readonly value: Value }
  | Refused<Why>;

export const ok = <Value>(value: Value) => ({ ok: true, value }) as const;

export const refused = <const Code>(code: Code, detail: string): Refused<Refusal<Code>> => ({
  ok: false,
  refusal: { code, detail },
});

export const andThen = <Value, Next, Why = never, Other = never>(
  result: Result<Value, Why>,
  next: (value: Value) => Result<Next, Other>,
): Result<Next, Why | Other> => (result.ok ? next(result.value) : result);

export const mapped = <Value, Next, Why = never>(
  result: Result<Value, Why>,
  change: (value: Value) => Next,
): Result<Next, Why> => (result.ok ? ok(change(result.value)) : result);

/** Builds a value once every check has passed; otherwise answers with the first refusal. */
export const provided = <Value>(
  checks: readonly Result<unknown>[],
  build: () => Value,
): Result<Value> => checks.find((check) => !check.ok) ?? ok(build());

/** For values that were checked before they were stored: a refusal here is a bug. */
export function trusted<Value>(result: Result<Value, Refusal<string>>): Value {
  if (result.ok) return result.value;
  const { detail } = result.refusal;
  throw new Error(detail);
}
