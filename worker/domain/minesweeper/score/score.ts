import type { Board } from "../board/board";
import { Layout } from "../grid/layout";
import { ThreeBV } from "./three-bv";

export interface Score {
  readonly threeBV: number;
  readonly solvedThreeBV: number;
  readonly clicks: number;
  readonly threeBVPerSecond: number | null;
  readonly throughput: number;
}

export function scoreOf(board: Board, spent: { clicks: number; elapsedMs: number }): Score {
  const { clicks, elapsedMs } = spent;
  const { layout } = board.toSnapshot();
  const value = ThreeBV.of(Layout.fromRows(layout));
  const solvedThreeBV = value.solvedOn(board);
  const threeBVPerSecond = elapsedMs === 0 ? null : solvedThreeBV / (elapsedMs / 1000);
  const throughput = solvedThreeBV / clicks;
  return { threeBV: value.total(), solvedThreeBV, clicks, threeBVPerSecond, throughput };
}
