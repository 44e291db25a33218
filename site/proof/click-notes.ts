import type { Move } from "../../core/contract/types";
import type { Note } from "../board/types";
import "./notes.css";

const KINDS: Partial<Record<Move["action"], Note["kind"]>> = { flag: "mine", chord: "because" };

/** Some clicks, numbered in their order: a flag as its mine, a chord as its number, an open ticked. */
export const notesOfClicks = (clicks: readonly Move[]): Note[] =>
  clicks.map(({ action, row, column }, nth) => ({
    row,
    column,
    kind: KINDS[action] ?? "safe",
    label: `${nth + 1}`,
  }));
