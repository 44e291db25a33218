import type { SavedReplica } from "../../core/client/game/replica";
import type { Cell, PlayedMove } from "../../core/contract/types";

/** The pointer's way through a game, at 16 pixels a cell. */
export interface Trail {
  /** Time, x and y in turn. */
  readonly points: number[];
  /** Of every movement, also of those between the points. */
  pathPx: number;
}

/** What the browser knows of a game besides its replica. */
export interface GameNotes {
  /** Whether this player began the line of games that it belongs to. */
  readonly isMaker?: boolean | undefined;
  /** The cell that a board which is tried again first began with. */
  readonly suggestedStart?: Cell | undefined;
  /** For another program's replay: its player's name, or an empty text. The game's room never gets it. */
  readonly replayOf?: string | undefined;
  readonly fingerprint?: string | undefined;
  /** How many moves were copied from another game before play began. */
  copiedMoves?: number | undefined;
  trail?: Trail | undefined;
  /** Of a finished game that others moved in too, or whose mines the room kept. */
  moves?: PlayedMove[] | undefined;
  /** The room does not expire before this time. */
  keptUntil?: number | undefined;
  /** The server no longer has it, and is not to get it again. */
  isGone?: boolean | undefined;
}

export interface SavedGame extends SavedReplica, GameNotes {
  readonly key: string;
}

export function needsUpload({ confirmed, commands, isGone }: SavedGame): boolean {
  const stored = new Map(confirmed?.refs);
  const hasUnsent = commands.some(({ client, ref }) => ref > (stored.get(client) ?? 0));
  return !isGone && (!confirmed || hasUnsent);
}
