import type { Operation } from "./operation";
import { ADVICE_OPERATIONS } from "./routes/advice";
import { GAME_OPERATIONS } from "./routes/games";

export const OPERATIONS: Operation[] = [...GAME_OPERATIONS, ...ADVICE_OPERATIONS];
