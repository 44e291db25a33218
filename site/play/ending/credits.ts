import type { Cell, PlayedMove } from "../../../core/contract/types";
import { HIT, isNumber } from "../../../core/domain/minesweeper/board/face";

export interface Credit {
  mover: number | null;
  /** The last name that they moved under. */
  name: string | null;
  cleared: number;
  hits: Cell[];
}

/** Who cleared how much, and who hit what; the one who cleared most comes first. */
export function creditsOf(moves: readonly PlayedMove[]): Credit[] {
  const credits = new Map<number | string | null, Credit>();
  for (const { version, mover, player, cells } of moves) {
    // The start of a race or a round is nobody's move.
    if (version === 1 && mover === null && player === null) continue;
    const credit = credits.get(mover ?? player) ?? { mover, name: null, cleared: 0, hits: [] };
    credits.set(mover ?? player, credit);
    credit.name = player ?? credit.name;
    credit.cleared += cells.filter(([, , face]) => isNumber(face)).length;
    credit.hits.push(
      ...cells.filter(([, , face]) => face === HIT).map(([row, column]) => ({ row, column })),
    );
  }
  return [...credits.values()].sort((one, other) => other.cleared - one.cleared);
}
