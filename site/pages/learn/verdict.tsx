import type { Verdict } from "../../../core/analysis/lessons/answers";
import { type Puzzle, withFlagsFound } from "../../../core/analysis/lessons/puzzle";
import type { Cell } from "../../../core/contract/types";
import { isSameCell } from "../../../core/domain/minesweeper/board/cell";
import type { Note } from "../../board/types";
import { notesAt, type ShowNotes } from "../../proof/notes";
import { ProofWalk } from "../../proof/proof-walk";
import { percent } from "../../text/figures";
import { learnText } from "./text";

export interface Answer {
  readonly cell: Cell;
  readonly verdict: Verdict;
}

/** The words that follow "Right!" or "Not that one". */
export function verdictLine({ task }: Puzzle, { verdict }: Answer): string {
  const { verdicts } = learnText();
  const side = verdict.isRight ? "right" : "wrong";
  switch (verdict.kind) {
    case "proof":
      return verdict.isMine ? verdicts.isMine : verdicts.isSafe;
    case "layout":
      return task === "flag" ? verdicts.mayBeSafe : verdicts.mayBeMine;
    case "odds":
      return verdicts[task === "toss" ? "toss" : "guess"][side]({ risk: percent(verdict.risk) });
  }
}

/** The notes of a proof, if there is one, with the cell that the player chose. */
export function answerNotes({ cell, verdict }: Answer, proofNotes: readonly Note[]): Note[] {
  const mines = verdict.kind === "layout" ? notesAt(verdict.mines, "mine") : [];
  const notes: Note[] = [{ ...cell, kind: "latest" }, ...mines, ...proofNotes];
  const isFatal = (note: Note) =>
    !verdict.isRight && note.kind === "mine" && isSameCell(note, cell);
  return notes.map((note) => (isFatal(note) ? { ...note, kind: "blamed" } : note));
}

interface ExplanationProps {
  puzzle: Puzzle;
  answer: Answer;
  onNotes: ShowNotes;
}

export function Explanation({ puzzle, answer: { cell, verdict }, onNotes }: ExplanationProps) {
  if (verdict.kind !== "proof") return null;
  const start = verdict.isRight ? "last" : "first";
  return (
    <ProofWalk
      {...withFlagsFound(puzzle)}
      steps={verdict.steps}
      goal={[cell.row, cell.column]}
      start={start}
      onNotes={onNotes}
    />
  );
}
