// Types alone, so that a client can import them without bundling zod.
import type * as z from "zod";
import type { Cell } from "../domain/minesweeper/board/cell";
import type { Move } from "../domain/minesweeper/board/move";
import type { Level } from "./levels";
import type * as analyses from "./schemas/analysis-answers";
import type * as answers from "./schemas/answers";
import type * as duels from "./schemas/duel-answers";
import type * as games from "./schemas/game-answers";
import type * as groups from "./schemas/group-answers";
import type * as parties from "./schemas/party-answers";
import type * as races from "./schemas/race-answers";
import type { FightAction, FirstOpenRule, Grade, PartyMode, Strength } from "./words";

export type Problem = z.infer<typeof answers.problem>;
export type ChangedCell = z.infer<typeof answers.changedCells>[number];

export type Game = z.infer<typeof games.game>;
export type CreatedGame = z.infer<typeof games.createdGame>;
export type CreatedEntry = z.infer<typeof games.createdEntry>;
export type Score = z.infer<typeof games.score>;
export type PlayedMove = z.infer<typeof games.playedMove>;
export type MovePage = z.infer<typeof games.movePage>;
export type ClickPage = z.infer<typeof games.clickPage>;
export type RevealedLayout = z.infer<typeof games.revealedLayout>;
export type Analysis = z.infer<typeof analyses.analysis>;
export type Review = z.infer<typeof analyses.review>;

export type Group = z.infer<typeof groups.group>;
export type CreatedGroup = z.infer<typeof groups.createdGroup>;
export type Membership = z.infer<typeof groups.membership>;
export type GroupBoard = Group["day"]["boards"][number];

export type Duel = z.infer<typeof duels.duel>;
export type CreatedDuel = z.infer<typeof duels.createdDuel>;
export type Fighter = z.infer<typeof duels.fighter>;
export type ActionOffer = z.infer<typeof duels.actionOffer>;
export type LogEntry = z.infer<typeof duels.logEntry>;
export type { Seat } from "../domain/duel/seat";

/** A duel less who fights it: all that there is to go on. */
export interface Fight extends Pick<
  Duel,
  "status" | "turn" | "turns" | "toAct" | "winner" | "minefield"
> {
  fighters: [FighterStanding, FighterStanding];
}
export type FighterStanding = Pick<Fighter, "health" | "mana" | "defense" | "actions">;

export type Race = z.infer<typeof races.race>;
export type CreatedRace = z.infer<typeof races.createdRace>;
export type Standing = z.infer<typeof races.standing>;

export type Party = z.infer<typeof parties.party>;
export type CreatedParty = z.infer<typeof parties.createdParty>;
export type PartyPlayer = z.infer<typeof parties.partyPlayer>;
export type PartySeat = z.infer<typeof parties.seat>;

export type { Cell } from "../domain/minesweeper/board/cell";
export type { Move } from "../domain/minesweeper/board/move";

export interface SizeRequest {
  level?: Level;
  height?: number;
  width?: number;
  mines?: number;
  noGuess?: boolean;
  grade?: Grade | null;
}

export interface RematchRequest extends SizeRequest {
  firstOpen?: FirstOpenRule;
  spread?: 4 | 8;
  lives?: number;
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

export interface EntryRequest {
  name: string;
  practice?: boolean;
}

export interface PartyRequest extends SizeRequest {
  mode?: PartyMode;
  rounds?: number;
  roundSeconds?: number;
}

export interface FighterRequest {
  name?: string;
  health?: number;
  mana?: number;
  computer?: boolean;
  strength?: Strength;
}

export interface DuelRequest {
  fighters: [FighterRequest, FighterRequest];
  turns?: number;
  minefield?: boolean;
}

export type DuelAction = { action: FightAction | "resign" } | ({ action: "dig" } & Cell);
export type DuelActionRequest = DuelAction & { version?: number };
