import type { Move } from "../contract/types";
import { Board } from "../domain/minesweeper/board/board";
import { Layout } from "../domain/minesweeper/board/layout";
import { Spread } from "../domain/minesweeper/board/spread";
import { improveOn } from "../solver/clicks/fewest";
import { Field } from "../solver/clicks/field";
import { greedyZini } from "../solver/clicks/zini";

export interface FewestClicks {
  threeBV: number;
  zini: number;
  /** In an order that plays. */
  moves: Move[];
}

/** The fewest opens, flags and chords found that clear a layout. Never more than its ZiNi. */
export function fewestClicksOn(layout: readonly string[]): FewestClicks {
  const field = new Field(layout);
  const greedy = greedyZini(field);
  const moves = improveOn(field, greedy).map(({ action, cell }) => {
    const [row, column] = field.grid.placeOf(cell);
    return { action, row, column };
  });
  return { threeBV: field.threeBV, zini: greedy.length, moves };
}

/** The same, with the cells that each move changes, for a replay. */
export function playFewestClicks(layout: readonly string[]) {
  const { zini, moves } = fewestClicksOn(layout);
  let board = Board.covering(Layout.restore(layout));
  const played = moves.map((move) => {
    const cells = board.changesBy(move, Spread.WAYS[8]);
    board = board.after(cells);
    return { ...move, cells };
  });
  return { zini, moves: played };
}

export const ziniOf = (layout: readonly string[]): number => greedyZini(new Field(layout)).length;
