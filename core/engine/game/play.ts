import type { Command } from "../../contract/commands";
import { invalid, ok, type Result } from "../../contract/result";
import type { Cell } from "../../contract/types";
import { applyAll, type GameEvent } from "./apply";
import { type Context, decide, sizeOf } from "./decide";
import type { GameState } from "./state";

/** A state, and the events that led to it. */
export interface Played {
  readonly state: GameState;
  readonly events: GameEvent[];
}

const PASSED_OVER = ["game_over", "frozen"];

/** Plays commands in order, all or nothing. Those after the end, or in a freeze, are passed over. */
export function playAll<Given extends Command>(
  start: GameState,
  commands: readonly Given[],
  contextOf: (command: Given, state: GameState) => Context,
): Result<Played> {
  let state = start;
  const events: GameEvent[] = [];
  for (const command of commands) {
    const decided = decide(state, command, contextOf(command, state));
    if (!decided.ok && PASSED_OVER.includes(decided.refusal.code)) continue;
    if (!decided.ok) return decided;
    events.push(...decided.value);
    state = applyAll(state, decided.value);
  }
  return ok({ state, events });
}

/** Refuses a batch with a cell off the board, even one that the end would have spared. */
export function checkCells(
  state: Pick<GameState, "settings">,
  moves: readonly Cell[],
): Result<null> {
  const size = sizeOf(state);
  for (const [index, move] of moves.entries()) {
    const cell = size.admit(move);
    if (!cell.ok)
      return invalid(`${moves.length > 1 ? `moves[${index}].` : ""}${cell.refusal.detail}`);
  }
  return ok(null);
}
