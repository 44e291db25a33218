// Two pages can both make a shared game's first open, each on mines of its own. The room takes the
// first to arrive, and the other page's clicks must not be played on a board that it never saw.
import type { Click } from "../../contract/commands";
import type { Rows } from "../../domain/minesweeper/board/rows";
import { type GameState, layoutOf } from "./state";

const ids = new WeakMap<Rows, number>();

/** FNV-1a. It tells two layouts apart, and guards no secret. */
export function layoutIdOf(layout: Rows): number {
  let id = ids.get(layout);
  if (id !== undefined) return id;
  id = 0x811c9dc5;
  for (const glyph of layout.join("")) id = Math.imul(id ^ glyph.charCodeAt(0), 0x01000193) >>> 0;
  ids.set(layout, id);
  return id;
}

export function isOnAnotherLayout(state: GameState, { layout, layoutId }: Click): boolean {
  if (layoutId === undefined || (layout && state.game.status() === "ready")) return false;
  return layoutId !== layoutIdOf(layoutOf(state));
}
