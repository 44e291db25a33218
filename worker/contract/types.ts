// Types alone, so that a client can import them without bundling zod.
import type * as z from "zod";
import type { Level } from "./levels";
import type * as answers from "./schemas/answers";
import type * as duels from "./schemas/duel-answers";
import type * as games from "./schemas/game-answers";
import type * as races from "./schemas/race-answers";
import type { FightAction, FirstOpenRule, MoveAction } from "./words";

export type Problem = z.infer<typeof answers.problem>;
export type ChangedCell = z.infer<typeof answers.changedCells>[number];

export type Game = z.infer<typeof games.game>;
export type CreatedGame = z.infer<typeof games.createdGame>;
export type CreatedEntry = z.infer<typeof games.createdEntry>;
export type Score = z.infer<typeof games.score>;
export type PlayedMove = z.infer<typeof games.playedMove>;
export type MovePage = z.infer<typeof games.movePage>;
export type RevealedLayout = z.infer<typeof games.revealedLayout>;
export type Analysis = z.infer<typeof games.analysis>;
export type Review = z.infer<typeof games.review>;

export type Duel = z.infer<typeof duels.duel>;
export type CreatedDuel = z.infer<typeof duels.createdDuel>;
export type Fighter = z.infer<typeof duels.fighter>;
export type ActionOffer = z.infer<typeof duels.actionOffer>;
export type LogEntry = z.infer<typeof duels.logEntry>;
export type Seat = 0 | 1;

export type Race = z.infer<typeof races.race>;
export type Standing = z.infer<typeof races.standing>;

export interface Cell {
  row: number;
  column: number;
}

export interface Move extends Cell {
  action: MoveAction;
}

export interface SizeRequest {
  level?: Level;
  height?: number;
  width?: number;
  mines?: number;
  noGuess?: boolean;
}

export interface RematchRequest extends SizeRequest {
  firstOpen?: FirstOpenRule;
  spread?: 4 | 8;
}

export interface GameRequest extends RematchRequest {
  layout?: string | string[];
  seed?: string | number;
  moves?: Move[];
}

export interface RaceRequest extends SizeRequest {
  layout?: string | string[];
  start?: Cell;
  fromGame?: string;
}

export interface FighterRequest {
  name?: string;
  health?: number;
  mana?: number;
  computer?: boolean;
}

export interface DuelRequest {
  fighters: [FighterRequest, FighterRequest];
  turns?: number;
  minefield?: boolean;
}

export type DuelAction = { action: FightAction | "resign" } | ({ action: "dig" } & Cell);
export type DuelActionRequest = DuelAction & { version?: number };
