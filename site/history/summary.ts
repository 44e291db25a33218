import type { LessonId } from "../../core/analysis/lessons/course";
import type { Grade, Verdict } from "../../core/contract/words";
import { isRecord } from "../store/item";

export const KINDS = ["game", "race", "party", "duel", "import"] as const;
export type Kind = (typeof KINDS)[number];

/** One line of the history. It is stored: see docs/storage.md before changing it. */
export interface Summary {
  id: string;
  kind: Kind;
  /** When it was begun, or ended. */
  at: number;
  /** `playing` for one that was left unfinished, and `over` for one with no result of one's own. */
  status: string;
  /** A race's title, a duel's other fighter, or the name in an imported file. */
  name?: string | undefined;
  size?: { height: number; width: number; mines: number; spread: 4 | 8 };
  noGuess?: boolean;
  grade?: Grade | null | undefined;
  elapsedMs?: number;
  /** Whether it is of the kind that sets records. */
  counts?: boolean;
  threeBV?: number;
  solvedThreeBV?: number;
  clicks?: [left: number, right: number, chord: number];
  noFlags?: boolean;
  pathPx?: number | undefined;
  /** The verdict on the move that lost it. */
  loss?: Verdict | undefined;
  /** Milliseconds and moves, by the kind of deduction that the moves needed. */
  spent?: Partial<Record<LessonId, [ms: number, moves: number]>>;
}

const isNumbers = (found: unknown, length: number) =>
  Array.isArray(found) && found.length === length && found.every(Number.isFinite);

const FIGURES = ["elapsedMs", "threeBV", "solvedThreeBV", "pathPx"];

/** For what comes from a backup file. */
export function isSummary(found: unknown): found is Summary {
  if (!isRecord(found)) return false;
  const { id, kind, at, status, name = "", size, clicks, spent = {} } = found;
  return (
    typeof id === "string" &&
    /^[\w-]+$/.test(id) &&
    KINDS.includes(kind as Kind) &&
    typeof at === "number" &&
    !Number.isNaN(new Date(at).getTime()) &&
    typeof status === "string" &&
    typeof name === "string" &&
    FIGURES.every((figure) => Number.isFinite(found[figure] ?? 0)) &&
    (size === undefined ||
      (isRecord(size) && isNumbers([size.height, size.width, size.mines], 3))) &&
    isNumbers(clicks ?? [0, 0, 0], 3) &&
    isRecord(spent) &&
    Object.values(spent).every((pair) => isNumbers(pair, 2))
  );
}

export const isFinished = ({ status }: Summary): boolean =>
  status !== "ready" && status !== "playing";

export const speedOf = ({ solvedThreeBV, elapsedMs }: Summary): number | undefined =>
  solvedThreeBV !== undefined && elapsedMs ? (1000 * solvedThreeBV) / elapsedMs : undefined;

export const efficiencyOf = ({ solvedThreeBV, clicks }: Summary): number | undefined =>
  solvedThreeBV !== undefined && clicks
    ? solvedThreeBV / (clicks[0] + clicks[1] + clicks[2])
    : undefined;

/** Of two lines for one game, the one that knows more. */
export function fullerOf(known: Summary | undefined, other: Summary): Summary {
  const rank = (summary: Summary) =>
    Number(isFinished(summary)) +
    Number(summary.threeBV !== undefined) +
    Number(summary.spent !== undefined);
  return known && rank(known) >= rank(other) ? known : other;
}

export const lacksReview = (game: Summary): boolean =>
  game.size !== undefined && isFinished(game) && game.noFlags === undefined;
