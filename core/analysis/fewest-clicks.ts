import type { Move } from "../contract/types";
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

export const ziniOf = (layout: readonly string[]): number => greedyZini(new Field(layout)).length;
