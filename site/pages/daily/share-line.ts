// What a result says in a chat. It names no cell.
import { daysBetween } from "../../../core/contract/days";
import type { PlayedMove } from "../../../core/contract/types";
import { HIT } from "../../../core/domain/minesweeper/board/face";
import { countIn, type Rows } from "../../../core/domain/minesweeper/board/rows";

const FIRST_DAY = "2026-01-01";
const SQUARES = 10;

export const numberOf = (day: string): number => daysBetween(FIRST_DAY, day) + 1;

export const hitsIn = (board: Rows): number => countIn(board, HIT);

/** A square for each tenth of the time: a mine, a stall, or more or fewer moves than usual. */
export function paceLine(moves: readonly Pick<PlayedMove, "atMs" | "cells">[]): string {
  const own = moves.slice(1);
  const endMs = Math.max(1, own.at(-1)?.atMs ?? 0);
  const tenthOf = (atMs: number) => Math.min(Math.floor((atMs * SQUARES) / endMs), SQUARES - 1);
  return Array.from({ length: SQUARES }, (_, tenth) => {
    const made = own.filter(({ atMs }) => tenthOf(atMs) === tenth);
    if (made.some(({ cells }) => cells.some(([, , face]) => face === HIT))) return "💥";
    if (made.length === 0) return "⬜";
    return made.length >= Math.floor(own.length / SQUARES) ? "🟩" : "🟨";
  }).join("");
}
