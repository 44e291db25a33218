import type { Stamped } from "../../contract/commands";
import type { Result } from "../../contract/result";
import type { Cell, Game } from "../../contract/types";
import type { GameState } from "../../engine/game/state";
import type { Confirmed } from "../../engine/game/sync";
import type { Viewer } from "../../engine/game/view";

/** What a page draws of a game. */
export interface Shown {
  readonly game: Game;
  /** Cells that were opened, and whose numbers the room has yet to tell. */
  readonly pressed: readonly Cell[];
  /** When the game's clock read 0, on the viewer's clock; null while it stands. */
  readonly startedAt: number | null;
}

/** A page's copy of a game. It never changes: a command gives the next, or itself if it did nothing. */
export interface Copy {
  /** Null where the room alone knows the mines. */
  readonly state: GameState | null;
  after(command: Stamped): Result<Copy>;
  show(viewer: Viewer): Shown;
  toSnapshot(): Confirmed["game"];
}

export const isRunning = ({ status, paused }: Game): boolean => status === "playing" && !paused;
