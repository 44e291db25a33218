import type { Attempt, Drill } from "../../../../core/analysis/speed/drill";
import type { Skill } from "../../../../core/analysis/speed/skills";
import type { Cell, Move } from "../../../../core/contract/types";
import type { Note } from "../../../board/types";
import { listOf } from "../../../text/lists";
import { speedText } from "./text";

const marked = (cells: readonly Cell[], kind: Note["kind"]): Note[] =>
  cells.map(({ row, column }) => ({ row, column, kind }));

/** Where the drill is to save clicks, the cells to open are dotted. Elsewhere it is to find them. */
export const savesClicks = (skill: Skill): boolean => skill === "chording" || skill === "flagging";

export const targetNotes = (skill: Skill, drill: Drill): Note[] =>
  marked(savesClicks(skill) ? drill.targets : [], "guess");

export const notesOfAttempt = (skill: Skill, drill: Drill, { opened }: Attempt): Note[] => [
  ...targetNotes(skill, drill),
  ...marked(opened, "safe"),
];

export function describeClicks(clicks: readonly Move[]): string {
  const counted = (["flag", "chord", "open"] as const).flatMap((action) => {
    const count = clicks.filter((click) => click.action === action).length;
    return count > 0 ? speedText().clicks[`${action}s`]({ count }) : [];
  });
  return listOf(counted);
}
