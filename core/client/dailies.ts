// The daily's routes for the site's own pages. They may change with it.
import type { DailyInfo, OwnTry } from "../engine/daily/sync";
import type { Deal } from "../engine/game/sync";
import type { Send } from "./answer";
import type { Address } from "./client";

export const dailyCallsOver = (send: Send) => ({
  readDaily: (raceId: string) => send<DailyInfo>({ path: `races/${raceId}/board` }),
  /** The same key always gets the same game, and lists it in any of these groups that lack it. */
  beginTry: ({ id, key }: Address, groups: readonly Required<Address>[]) =>
    send<Deal>({ path: `races/${id}/tries`, key, body: { groups } }),
  /** With the game's id and key. It answers once the try's result has been passed on. */
  readTry: ({ id, key }: Address) => send<OwnTry>({ path: `games/${id}/try`, key }),
});
