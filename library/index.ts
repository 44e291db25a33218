// What `import … from "edgesweeper"` gives. All of it is promised to last.
export type { DuelMessage, GameMessage, PartyMessage, RaceMessage } from "../core/contract/live";
export type {
  Analysis,
  ClickPage,
  CreatedDuel,
  CreatedEntry,
  CreatedGame,
  CreatedGroup,
  CreatedParty,
  CreatedRace,
  Duel,
  DuelActionRequest,
  DuelRequest,
  EntryRequest,
  Game,
  GameRequest,
  Group,
  Membership,
  Move,
  MovePage,
  Party,
  PartyRequest,
  PartySeat,
  Race,
  RaceRequest,
  RematchRequest,
  RevealedLayout,
  Review,
} from "../core/contract/types";
export { analyze } from "./analyze";
export { type Client, createClient, type Health, type Target } from "./client";
export { EdgesweeperError } from "./error";
export type { FewestClicks } from "../core/analysis/fewest-clicks";
export { fewestClicks } from "./fewest-clicks";
export { createGame, type LocalGame } from "./game";
export type { Live } from "./live";
