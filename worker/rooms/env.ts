import type { AnalysisRoom } from "./analysis-room";
import type { DuelRoom } from "./duel/duel-room";
import type { GameRoom } from "./game/game-room";
import type { GroupRoom } from "./group/group-room";
import type { CodeRoom } from "./ledger/code-room";
import type { LedgerRoom } from "./ledger/ledger-room";
import type { PartyRoom } from "./party/party-room";
import type { RaceRoom } from "./race/race-room";

/** What wrangler.toml declares. The app also runs without the optional ones. */
export interface Env {
  GAMES: DurableObjectNamespace<GameRoom>;
  DUELS: DurableObjectNamespace<DuelRoom>;
  RACES: DurableObjectNamespace<RaceRoom>;
  PARTIES: DurableObjectNamespace<PartyRoom>;
  GROUPS: DurableObjectNamespace<GroupRoom>;
  LEDGERS: DurableObjectNamespace<LedgerRoom>;
  CODES: DurableObjectNamespace<CodeRoom>;
  ANALYSES: DurableObjectNamespace<AnalysisRoom>;
  ASSETS: Fetcher;
  CREATIONS?: RateLimit;
  MOVES?: RateLimit;
  SOLVER_CALLS?: RateLimit;
  KEEP_DAYS?: string | number;
  DAILY_RACE?: string;
  PUBLIC_URL?: string;
  /** A secret, and so not in wrangler.toml. */
  ADMIN_KEY?: string;
  /** Set by `edgesweeper serve`, where no daily allowance applies. */
  SELF_HOSTED?: string;
}
