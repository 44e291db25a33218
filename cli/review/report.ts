import { estimatedMsOf } from "../../core/contract/estimate";
import type { Game, PlayedMove, RevealedLayout, Review } from "../../core/contract/types";
import type { Verdict } from "../../core/contract/words";
import { drawBoard } from "../terminal/board";
import { nameOfCell } from "../terminal/cells";
import { percent } from "../../core/formats/percent";

export interface Reviewed {
  game: Game;
  layout: RevealedLayout;
  review: Review;
  moves: PlayedMove[];
  /** Only a replay file has the pointer's way. */
  pathPx?: number;
}

const VERDICTS: Record<Verdict, string> = {
  first: "first open",
  safe: "provably safe",
  forced_guess: "forced guess",
  needless_guess: "needless guess",
  blunder: "provably a mine",
  unknown: "not judged",
};
const OUTCOMES: Record<string, string> = { won: "Won in", lost: "Lost after" };

const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(3)} s`;

function figuresOf({ game, pathPx }: Reviewed): string[] {
  const [{ score }, estimatedMs] = [game, estimatedMsOf(game)];
  if (!score) return [];
  const { threeBV, solvedThreeBV, threeBVPerSecond, allClicks, efficiency } = score;
  const figures = {
    "3BV": `${solvedThreeBV}/${threeBV}`,
    "3BV/s": threeBVPerSecond?.toFixed(2),
    Clicks: `${allClicks.left} left, ${allClicks.right} right, ${allClicks.chord} chord`,
    Efficiency: `${Math.round(100 * efficiency)}%`,
    Path: pathPx ? `${Math.round(pathPx)} px` : undefined,
    "Estimated time": estimatedMs === null ? undefined : seconds(estimatedMs),
  };
  return Object.entries(figures).flatMap(([name, figure]) =>
    figure ? `${name.padEnd(16)}${figure}` : [],
  );
}

function verdictsOf({ review, moves }: Reviewed): string[] {
  const byVersion = new Map(moves.map((move) => [move.version, move]));
  const counts = Object.entries(VERDICTS).flatMap(([verdict, words]) => {
    const { length } = review.moves.filter((move) => move.verdict === verdict);
    return length > 0 ? `${words}: ${length}` : [];
  });
  const risks = review.moves.flatMap(({ version, verdict, mineProbability }) => {
    const move = byVersion.get(version);
    if (!move || !mineProbability) return [];
    return `${seconds(move.atMs).padStart(11)}  ${move.action} ${nameOfCell(move)}: ${VERDICTS[verdict] ?? verdict}, ${percent(mineProbability)}% risk`;
  });
  return [counts.join(", "), ...(risks.length > 0 ? ["As column, row:", ...risks] : [])];
}

export function reportOn(reviewed: Reviewed): string {
  const { width, height, mines, status, elapsedMs, board } = reviewed.game;
  const headline = `${width}×${height}, ${mines} mines. ${OUTCOMES[status] ?? "Unfinished after"} ${seconds(elapsedMs)}.`;
  const parts = [
    [drawBoard(board, true)],
    [headline, ...figuresOf(reviewed)],
    verdictsOf(reviewed),
  ];
  return parts.map((lines) => lines.join("\n")).join("\n\n");
}
