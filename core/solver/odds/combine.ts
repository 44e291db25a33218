// Joins the parts and the interior through the mine total. Counts are logarithms here, since they
// overflow a double on a large board; -Infinity means that there is no such layout.
import type { Budget } from "../budget";
import { logWays } from "./binomials";
import { chanceOf, LEAST_SHARE } from "./chance";
import type { SweptPart } from "./sweep";
import { weights } from "./tables";

export interface Interior {
  readonly cells: number;
  /** In the parts and the interior together. */
  readonly mines: number;
}

export interface Combined {
  readonly logLayouts: number;
  readonly interiorChance: number;
}

/**
 * Replaces each part's counts with the share of all layouts that one of its own stands for, ready
 * for the sweep back. Null if no layout has the right total.
 */
export function combine(
  parts: readonly SweptPart[],
  interior: Interior,
  budget: Budget,
): Combined | null {
  // `running[i][extra]`: the ways for the first `i` parts to hold `extra` mines over their fewest.
  const running = [[0]];
  const logCounts = parts.map(logCountsOf);
  let spare = interior.mines;
  parts.forEach((part, index) => {
    running.push(convolve(running[index]!, logCounts[index]!));
    budget.spend(30 + 6 * running[index]!.length * logCounts[index]!.length);
    spare -= part.fewest;
  });

  const totals = running
    .at(-1)!
    .map((ways, extra) => ways + logWays(interior.cells, spare - extra));
  const logLayouts = logSum(totals);
  if (logLayouts === -Infinity) return null;

  let shares = totals.map((ways) => (ways === -Infinity ? 0 : atLeastSome(ways - logLayouts, 1)));
  let mined = 0;
  let clear = 0;
  shares.forEach((share, extra) => {
    mined += share * (spare - extra);
    clear += share * (interior.cells - spare + extra);
  });
  for (let index = parts.length - 1; index >= 0; index--) {
    const [before, after] = [running[index]!, running[index + 1]!];
    shares = shareOut(parts[index]!, logCounts[index]!, before, after, shares);
  }
  return { logLayouts, interiorChance: chanceOf(mined, clear) };
}

const atLeastSome = (logFraction: number, share: number) =>
  Math.max(Math.exp(logFraction) * share, LEAST_SHARE);

function logCountsOf({ fewest, most, origin }: SweptPart): number[] {
  const logs: number[] = [];
  for (let mines = fewest; mines <= most; mines++) logs.push(Math.log(weights[origin + mines]!));
  return logs;
}

function logSum(logs: readonly number[]): number {
  let largest = -Infinity;
  for (const log of logs) largest = Math.max(largest, log);
  if (largest === -Infinity || logs.length === 1) return largest;
  let sum = 0;
  for (const log of logs) sum += Math.exp(log - largest);
  return largest + Math.log(sum);
}

function convolve(before: readonly number[], own: readonly number[]): number[] {
  const after: number[] = [];
  for (let total = 0; total < before.length + own.length - 1; total++) {
    const terms: number[] = [];
    const most = Math.min(total, own.length - 1);
    for (let extra = Math.max(0, total - before.length + 1); extra <= most; extra++) {
      terms.push(before[total - extra]! + own[extra]!);
    }
    after.push(logSum(terms));
  }
  return after;
}

/** Undoes one convolution: splits the share of each total between this part and those before. */
function shareOut(
  { fewest, origin }: SweptPart,
  own: readonly number[],
  before: readonly number[],
  after: readonly number[],
  shares: readonly number[],
): number[] {
  const earlier = before.map(() => 0);
  for (let extra = 0; extra < own.length; extra++) {
    if (own[extra] === -Infinity) continue;
    let ownShare = 0;
    for (let rest = 0; rest < before.length; rest++) {
      const total = rest + extra;
      if (shares[total] === 0 || before[rest] === -Infinity) continue;
      const share = atLeastSome(before[rest]! + own[extra]! - after[total]!, shares[total]!);
      earlier[rest]! += share;
      ownShare += share;
    }
    weights[origin + fewest + extra] = ownShare / weights[origin + fewest + extra]!;
  }
  return earlier;
}
