import type { Cell } from "./cell";
import { COVERED, FLAG, type Mark, QUESTION } from "./face";
import type { Faces } from "./faces";
import type { Change } from "./rows";

/** What a move asks for, as far as the faces tell: a mark that changes, or cells to open. */
export interface Intent {
  readonly marks: Change[];
  readonly opens: Cell[];
}

type Reading = (faces: Faces, cell: Cell) => Intent;

const marking =
  (mark: Mark): Reading =>
  (faces, cell) => ({ marks: faces.marking(cell, mark), opens: [] });

const READINGS = {
  open: (faces, cell) => ({ marks: [], opens: faces.openableAmong([cell]) }),
  chord: (faces, cell) => ({ marks: [], opens: faces.chordedAt(cell) }),
  flag: marking(FLAG),
  question: marking(QUESTION),
  unmark: marking(COVERED),
} satisfies Record<string, Reading>;

export interface Move extends Cell {
  readonly action: keyof typeof READINGS;
}

export function intentOf({ action, row, column }: Move, faces: Faces): Intent {
  const read: Reading = READINGS[action];
  return read(faces, { row, column });
}
