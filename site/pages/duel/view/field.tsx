import type { Cell, Duel, DuelAction } from "../../../../core/contract/types";
import type { Note } from "../../../board/types";
import { Board } from "../../../ui/board";
import { duelText } from "../text";

interface FieldProps {
  duel: Duel;
  waiting: readonly DuelAction[];
  diggable: boolean;
  onDig(cell: Cell): void;
}

export function Field({ duel: { minefield, log }, waiting, diggable, onDig }: FieldProps) {
  if (!minefield) return null;
  const lastDig = log.findLast((entry) => entry.action === "dig");
  const notes: Note[] = waiting.flatMap((deed) =>
    deed.action === "dig" ? [{ ...deed, kind: "pressed" }] : [],
  );
  if (lastDig && !lastDig.fresh)
    notes.unshift({ row: lastDig.row, column: lastDig.column, kind: "latest" });
  return (
    <div class="duel-field" data-diggable={diggable}>
      <Board
        rows={minefield.board}
        label={duelText().board}
        input={diggable ? "dig" : "none"}
        foundMines
        notes={notes}
        onGesture={(_gesture, cell) => onDig(cell)}
      />
    </div>
  );
}
