import { ok, type Result, refused } from "./result";

export function wholeNumber(
  name: string,
  value: number,
  [least, most]: readonly [number, number],
): Result<number> {
  if (Number.isInteger(value) && value >= least && value <= most) return ok(value);
  const detail = `${name} must be a whole number from ${least} to ${most}, not ${value}.`;
  return refused("invalid_request", detail);
}
