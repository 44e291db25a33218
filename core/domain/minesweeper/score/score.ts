import type { BoardSnapshot } from "../board/board";
import { Faces } from "../board/faces";
import { Layout } from "../board/layout";
import type { Spread } from "../board/spread";
import { type Clicks, countOf } from "./clicks";
import { ThreeBV } from "./three-bv";

export interface Effort {
  readonly clicks: Clicks;
  readonly elapsedMs: number;
}

function ratesOf(solved: number, { clicks, elapsedMs }: Effort) {
  return {
    threeBVPerSecond: elapsedMs === 0 ? null : solved / (elapsedMs / 1000),
    throughput: solved / clicks.useful,
    efficiency: solved / countOf(clicks),
  };
}

export function scoreOf({ layout, faces }: BoardSnapshot, spread: Spread, effort: Effort) {
  const value = ThreeBV.of(Layout.restore(layout), spread);
  const solvedThreeBV = value.solvedOn(new Faces(faces));
  const { useful: clicks, ...allClicks } = effort.clicks;
  const rates = ratesOf(solvedThreeBV, effort);
  return { threeBV: value.total(), solvedThreeBV, clicks, allClicks, ...rates };
}
