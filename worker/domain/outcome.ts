export type RefusalCode =
  | "invalid_request"
  | "game_over"
  | "no_guess_impossible"
  | "not_your_turn"
  | "cooling_down"
  | "not_enough_mana"
  | "cannot_dig"
  | "race_closed"
  | "limit_reached";

export interface Refusal {
  readonly code: RefusalCode;
  readonly detail: string;
}

/** The rules refuse by answering, never by throwing. */
export type Outcome<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly refusal: Refusal };

export const accept = <Value>(value: Value): Outcome<Value> => ({ ok: true, value });

export const refuse = (code: RefusalCode, detail: string): Outcome<never> => ({
  ok: false,
  refusal: { code, detail },
});

export const andThen = <Value, Next>(
  outcome: Outcome<Value>,
  next: (value: Value) => Outcome<Next>,
): Outcome<Next> => (outcome.ok ? next(outcome.value) : outcome);

export const mapped = <Value, Next>(
  outcome: Outcome<Value>,
  change: (value: Value) => Next,
): Outcome<Next> => andThen(outcome, (value) => accept(change(value)));

/** Builds a value once every check has passed; otherwise answers with the first refusal. */
export const provided = <Value>(
  checks: readonly Outcome<unknown>[],
  build: () => Value,
): Outcome<Value> => checks.find((check) => !check.ok) ?? accept(build());

/** For values that were checked before they were stored: a refusal here is a bug. */
export function trusted<Value>(outcome: Outcome<Value>): Value {
  if (outcome.ok) return outcome.value;
  const { detail } = outcome.refusal;
  throw new Error(detail);
}
