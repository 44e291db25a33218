import { estimatedMsOf } from "../../core/contract/estimate";
import type { Game, PlayedMove, RevealedLayout, Review } from "../../core/contract/types";
import { counted } from "../../core/formats/result";
import { drawBoard } from "../terminal/board";
import { seconds } from "../terminal/seconds";
import { wrapped } from "../terminal/wrap";
import { risksOf, VERDICTS } from "./risks";

export interface Reviewed {
  game: Game;
  layout: RevealedLayout;
  review: Review;
  moves: PlayedMove[];
  /** Only a replay file has the pointer's way. */
  pathPx?: number;
}

const OUTCOMES: Record<string, string> = { won: "Won in", lost: "Lost after" };

const wasteOf = ({ flags, chords, opens }: Review["waste"]) =>
  `${counted(flags, "unused flag")}, ${counted(chords, "empty chord")}, ${counted(opens, "needless open")}`;

function figuresOf({ game, review, pathPx }: Reviewed): string[] {
  const { score } = game;
  const estimatedMs = estimatedMsOf(game);
  if (!score) return [];
  const { threeBV, solvedThreeBV, threeBVPerSecond, allClicks, efficiency } = score;
  const figures = {
    "3BV": `${solvedThreeBV}/${threeBV}`,
    "3BV/s": threeBVPerSecond?.toFixed(2),
    Clicks: `${allClicks.left} left, ${allClicks.right} right, ${allClicks.chord} chord`,
    Efficiency: `${Math.round(100 * efficiency)}%`,
    ZiNi: review.zini?.toString(),
    // A server of an earlier release counts none.
    Waste: review.waste && wasteOf(review.waste),
    Path: pathPx ? `${Math.round(pathPx)} px` : undefined,
    "Estimated time": estimatedMs === null ? undefined : seconds(estimatedMs),
  };
  return Object.entries(figures).flatMap(([name, figure]) =>
    figure ? `${name.padEnd(16)}${figure}` : [],
  );
}

const verdictsOf = ({ review }: Reviewed): string =>
  Object.entries(VERDICTS)
    .flatMap(([verdict, words]) => {
      const { length } = review.moves.filter((move) => move.verdict === verdict);
      return length > 0 ? `${words}: ${length}` : [];
    })
    .join(", ");

function headlineOf({ width, height, mines, status, elapsedMs, lives, board }: Game): string {
  const hits = board.join("").split("X").length - 1;
  const toll = lives !== 1 && hits > 0 ? `, with ${counted(hits, "mine")} hit` : "";
  const outcome = `${OUTCOMES[status] ?? "Unfinished after"} ${seconds(elapsedMs)}${toll}`;
  return `${width}×${height}, ${counted(mines, "mine")}. ${outcome}.`;
}

export const reportOn = (reviewed: Reviewed): string =>
  [
    drawBoard(reviewed.game.board, true),
    [headlineOf(reviewed.game), ...figuresOf(reviewed)].join("\n"),
    wrapped(verdictsOf(reviewed)),
    ...risksOf(reviewed.game, reviewed.moves, reviewed.review),
  ].join("\n\n");
