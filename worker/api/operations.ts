import { descriptionOperation } from "./description/operation";
import type { Operation } from "./operation";
import { ADVICE_OPERATIONS } from "./routes/advice";
import { DAILY_PAGE_OPERATIONS } from "./routes/daily-pages";
import { DUEL_OPERATIONS } from "./routes/duels";
import { GAME_OPERATIONS } from "./routes/games";
import { GROUP_PAGE_OPERATIONS } from "./routes/group-pages";
import { GROUP_OPERATIONS } from "./routes/groups";
import { healthOperation } from "./routes/health";
import { LEDGER_OPERATIONS } from "./routes/ledgers";
import { PAGE_OPERATIONS } from "./routes/pages";
import { PARTY_OPERATIONS } from "./routes/parties";
import { RACE_OPERATIONS } from "./routes/races";

/** The build makes the OpenAPI document from these. */
export const GROUPS: Record<string, Operation[]> = {
  Games: GAME_OPERATIONS,
  Solver: ADVICE_OPERATIONS,
  Races: RACE_OPERATIONS,
  Parties: PARTY_OPERATIONS,
  Groups: GROUP_OPERATIONS,
  Duels: DUEL_OPERATIONS,
  Description: [descriptionOperation, healthOperation],
};

export const OPERATIONS = [
  ...Object.values(GROUPS).flat(),
  ...PAGE_OPERATIONS,
  ...LEDGER_OPERATIONS,
  ...DAILY_PAGE_OPERATIONS,
  ...GROUP_PAGE_OPERATIONS,
];
