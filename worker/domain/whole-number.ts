import { accept, type Outcome, refuse } from "./outcome";

export function wholeNumber(
  name: string,
  value: number,
  [least, most]: readonly [number, number],
): Outcome<number> {
  if (Number.isInteger(value) && value >= least && value <= most) return accept(value);
  const detail = `${name} must be a whole number from ${least} to ${most}, not ${value}.`;
  return refuse("invalid_request", detail);
}
