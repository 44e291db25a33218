// A linear term and one hidden layer, over features that are named.
import { BIASES, INPUTS, OUTPUTS } from "./weights";

export type Features = Partial<Record<keyof typeof INPUTS, number>>;

/** The linear term, and then what each hidden unit has been given. */
export type Sums = Float64Array;

export const emptySums = (): Sums => Float64Array.from(BIASES);

/** A feature is held to the range that it was fitted on, so that an odd board cannot run away with it. */
export function withFeatures(before: Sums, features: Features): Sums {
  const sums = before.slice();
  for (const name in features) {
    const { least, most, weights } = INPUTS[name as keyof Features];
    const value = Math.min(most, Math.max(least, features[name as keyof Features]!));
    if (value === 0) continue;
    for (let unit = 0; unit < sums.length; unit++) sums[unit]! += value * weights[unit]!;
  }
  return sums;
}

export function outputOf(sums: Sums): number {
  return OUTPUTS.reduce(
    (total, weight, unit) => total + weight * Math.max(0, sums[unit + 1]!),
    sums[0]!,
  );
}
