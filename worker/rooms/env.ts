import type { AnalysisRoom } from "./analysis-room";
import type { GameRoom } from "./game/game-room";

/** What wrangler.toml declares. The app also runs without the optional ones. */
export interface Env {
  GAMES: DurableObjectNamespace<GameRoom>;
  ANALYSES: DurableObjectNamespace<AnalysisRoom>;
  KEEP_DAYS?: string | number;
  DAILY_RACE?: string;
}
