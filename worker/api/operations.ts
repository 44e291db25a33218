import { descriptionOperation } from "./description/operation";
import type { Operation } from "./operation";
import { ADVICE_OPERATIONS } from "./routes/advice";
import { DUEL_OPERATIONS } from "./routes/duels";
import { GAME_OPERATIONS } from "./routes/games";
import { RACE_OPERATIONS } from "./routes/races";

const GROUPS: Record<string, Operation[]> = {
  Games: GAME_OPERATIONS,
  Solver: ADVICE_OPERATIONS,
  Races: RACE_OPERATIONS,
  Duels: DUEL_OPERATIONS,
  Description: [descriptionOperation(() => GROUPS)],
};

export const OPERATIONS = Object.values(GROUPS).flat();
