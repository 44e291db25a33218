// A page of the site without its screen: the real replica and client, against the real room.
import { clientOver } from "../../core/client/client";
import { Replica } from "../../core/client/game/replica";
import { sendReport } from "../../core/client/game/report";
import { overHttp } from "../../core/client/http";
import { DEFAULT_SETTINGS } from "../../core/contract/settings";
import { dimensionsOf } from "../../core/formats/mines";
import { secureRandomFrom } from "../../core/random/sources";
import { drawKey, gameIdOf } from "../../core/random/tokens";

export const clientOf = (origin, request) => clientOver(overHttp({ origin, request }));

/** `skewMs` is how far the page's clock is from the room's. */
function pageOf(client, replica, key, skewMs = 0) {
  const now = () => Date.now() + skewMs;
  const send = () => sendReport(client, replica, { key, now: now() });
  return {
    replica,
    key,
    id: replica.id,
    now,
    send,
    give: (command) => replica.give(command, `${replica.playerId}-tab`, now()),
    click(move, more = {}) {
      return this.give({ type: "click", button: "left", ...move, ...more });
    },
    async report() {
      const answer = await send();
      if (answer.ok) replica.confirm(answer.value, now());
      return answer;
    },
    game: () => replica.copy().show({ origin: "", now: now() }).game,
  };
}

/** A random game of the size of this layout, which the test then lays by its first click. */
export function makerOf(client, layout, settings = {}, skewMs = 0) {
  const key = drawKey(secureRandomFrom(crypto));
  const recipe = {
    settings: {
      ...DEFAULT_SETTINGS,
      ...dimensionsOf(layout),
      firstOpen: "unprotected",
      ...settings,
    },
  };
  const saved = {
    id: gameIdOf(key),
    playerId: "maker",
    recipe,
    confirmed: null,
    skewMs: 0,
    commands: [],
  };
  return pageOf(client, new Replica(saved), key, skewMs);
}

export async function friendOf(client, { id, key }) {
  const { value } = await client.reportToGame(
    { id, key },
    { playerId: "friend", now: 0, commands: [] },
  );
  return pageOf(client, Replica.joining(id, "friend", value, Date.now()), key);
}
