// A group's tables as lines for a chat, whose font lines up no columns. They need no language.
import type { Group, GroupBoard } from "./types";

const MEDALS = ["🥇", "🥈", "🥉"];

const lineOf = (rank: number, name: string, figures: string) =>
  `${MEDALS[rank - 1] ?? `${rank}.`} ${name} · ${figures}`;

const minesMark = (mines: number): string => (mines > 0 ? ` · 💥${mines}` : "");

export const resultLines = ({ results }: GroupBoard, timeOf: (ms: number) => string): string[] =>
  results.flatMap(({ rank, name, mines, elapsedMs, ownClock }) =>
    rank === null
      ? []
      : lineOf(rank, name, timeOf(elapsedMs ?? 0) + (ownClock ? "*" : "") + minesMark(mines ?? 0)),
  );

export const pointLines = (
  rows: readonly Pick<Group["week"]["standings"][number], "rank" | "name" | "points">[],
  pointsOf: (row: { points: number }) => string,
): string[] => rows.map(({ rank, name, points }) => lineOf(rank, name, pointsOf({ points })));
