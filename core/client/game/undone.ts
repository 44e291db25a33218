import type { Click, Stamped } from "../../contract/commands";
import { FLAG, HIT, isNumber } from "../../domain/minesweeper/board/face";
import { glyphAt, type Rows } from "../../domain/minesweeper/board/rows";
import { playAll } from "../../engine/game/play";
import { type GameState, layoutOf } from "../../engine/game/state";
import { contextOf } from "./informed-copy";

/** A click, and what the game's clock read. */
export type TimedClick = Pick<Click, "action" | "button" | "row" | "column"> & { atMs: number };

/** Moves that did not count, with all that it takes to lay the board out as their player saw it. */
export interface Undone {
  readonly reason: "otherMines" | "ended" | "flags" | "refused";
  /** How many were opened or flagged, and are not any more. */
  readonly cells: number;
  readonly layout: Rows;
  /** The clicks came after this many moves, which did count. */
  readonly version: number;
  readonly clicks: readonly TimedClick[];
}

interface Rebase {
  /** What the commands were given on, what the page made of them, and what the room did. */
  readonly base: GameState;
  readonly shown: GameState;
  readonly actual: GameState;
}

const facesOf = ({ game }: GameState) => game.toSnapshot().faces;
const isOpen = (face: string) => isNumber(face) || face === HIT;

function reasonOf({ shown, actual }: Rebase): Undone["reason"] {
  const isLaid = shown.start !== null && actual.start !== null;
  if (isLaid && String(layoutOf(shown)) !== String(layoutOf(actual))) return "otherMines";
  return actual.game.status() === "lost" ? "ended" : "flags";
}

function cellsLost(rebase: Rebase, commands: readonly Stamped[]): number {
  const reason = reasonOf(rebase);
  const shown = facesOf(rebase.shown);
  const actual = facesOf(rebase.actual);
  const isLost = (face: string, now: string) =>
    isOpen(face) && (reason === "otherMines" || !isOpen(now));
  let lost = 0;
  for (const [row, faces] of shown.entries())
    for (let column = 0; column < faces.length; column++)
      lost += Number(isLost(faces[column]!, actual[row]![column]!));
  // In a game that goes on, a flag that somebody took off again was not lost.
  if (reason === "flags") return lost;
  const flags = commands
    .filter((command) => command.type === "click")
    .filter((cell) => glyphAt(shown, cell) === FLAG && glyphAt(actual, cell) !== FLAG);
  return lost + new Set(flags.map(({ row, column }) => `${row} ${column}`)).size;
}

/** Undefined where all that the page showed still stands, whoever's move it was in the end. */
export function undoneBy(
  rebase: Rebase,
  commands: readonly Stamped[],
  playerId: string,
): Undone | undefined {
  const cells = rebase.actual.game.status() === "won" ? 0 : cellsLost(rebase, commands);
  if (cells === 0) return undefined;
  const played = playAll(rebase.base, commands, (command) => contextOf(command, playerId));
  const clicks = (played.ok ? played.value.events : [])
    .filter((event) => event.type === "click")
    .map(({ action, button, row, column, clock }) => ({
      action,
      button,
      row,
      column,
      atMs: clock.bankedMs,
    }));
  const { version } = rebase.base;
  return { reason: reasonOf(rebase), cells, layout: layoutOf(rebase.shown), version, clicks };
}
