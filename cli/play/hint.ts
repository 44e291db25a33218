import type { Analysis } from "../../worker/contract/types";
import { nameOfCell, symbolAt } from "../terminal/cells";
import { percent } from "../terminal/percent";
import type { Words } from "./words";

const MOST_NUMBERS_NAMED = 6;

export function describeHint(analysis: Analysis, board: readonly string[], words: Words): string {
  const { move, mineProbability, reason, because } = analysis;
  if (!move) return "";
  const cell = nameOfCell(move);
  const sentences = [
    mineProbability
      ? words.guess(cell, percent(mineProbability))
      : words.safe(cell, (reason && words.reasons[reason]) ?? "").trim(),
  ];
  if (because.length > 0 && because.length <= MOST_NUMBERS_NAMED) {
    const numbers = because.map(([row, column]) => `(${nameOfCell({ row, column })})`);
    sentences.push(words.see(numbers.join(" ")));
  }
  if (symbolAt(board, move) === "F") sentences.push(words.wrongFlag);
  return sentences.join(" ");
}
