import type { Game } from "../../core/contract/types";
import type { Rows } from "../../core/domain/minesweeper/board/rows";

/** A loss at the first move leaves nothing to continue, and a sealed board nothing to play on. */
export const canUndo = ({ status, score, version }: Game): boolean =>
  status === "lost" && score !== null && version > 1;

/** A lost board as its player knew it, and the mine that was hit. */
export const withoutAnswers = (rows: Rows): Rows =>
  rows.map((text) => text.replaceAll("*", "C").replaceAll("!", "F"));
