import { app } from "./api/app";
import { deviceCookie } from "./api/device-cookie";
import { COOKIE_PATH } from "../core/contract/ledger";
import type { Env } from "./rooms/env";

export default {
  fetch: (request, env, context) =>
    (new URL(request.url).pathname === COOKIE_PATH ? deviceCookie : app).fetch(
      request,
      env,
      context,
    ),
} satisfies ExportedHandler<Env>;

export { GameRoom } from "./rooms/game/game-room";
export { AnalysisRoom } from "./rooms/analysis-room";
export { DuelRoom } from "./rooms/duel/duel-room";
export { RaceRoom } from "./rooms/race/race-room";
export { PartyRoom } from "./rooms/party/party-room";
export { GroupRoom } from "./rooms/group/group-room";
export { LedgerRoom } from "./rooms/ledger/ledger-room";
export { CodeRoom } from "./rooms/ledger/code-room";
