import type { Analysis } from "../../worker/contract/types";
import { around, symbolAt, type Rows } from "../board/cells";
import type { Note } from "../board/types";
import { percent } from "../text/figures";
import { placeOf } from "../text/place";
import { playText } from "./text";

/** The advised cell, the numbers that prove it, and the mines beside them that the proof assumes. */
export function adviceNotes({ move, mineProbability, because, probabilities }: Analysis): Note[] {
  if (!move) return [];
  const numbers = because.map(([row, column]): Note => ({ row, column, kind: "because" }));
  const mines = numbers
    .flatMap(around)
    .filter(({ row, column }) => probabilities[row]?.[column] === 1)
    .map((cell): Note => ({ ...cell, kind: "mine" }));
  return [...numbers, ...mines, { ...move, kind: mineProbability === 0 ? "safe" : "guess" }];
}

export function adviceSentence(analysis: Analysis, rows: Rows): string {
  const text = playText().advice;
  const { move, reason, exact, mineProbability } = analysis;
  if (!move) return text.nothingLeft;
  const place = placeOf(move);
  const flagged = symbolAt(rows, move) === "F";
  if (mineProbability !== 0) {
    const guess = (exact ? text.guess : text.estimate)(place, percent(mineProbability ?? 1));
    return flagged ? `${guess} ${text.unflag}` : guess;
  }
  const proof = (text.proofs[reason ?? ""] ?? text.safe)(place);
  return flagged ? `${proof} ${text.wrongFlag}` : proof;
}
