import type { Clicked } from "../../engine/game/apply";
import { playAll } from "../../engine/game/play";
import { hasFixedLayout, layoutOf } from "../../engine/game/state";
import { contextOf } from "./informed-copy";
import { type Replica, startOf } from "./replica";

/** Every click of a game, from this player's own commands. Null where they are not the whole of it. */
export function ownClicks(replica: Replica): Clicked[] | null {
  const { state } = replica.copy();
  if (!state || state.race || state.movers.some((mover) => mover !== replica.playerId)) return null;
  const layout = hasFixedLayout(state) ? layoutOf(state) : undefined;
  const start = startOf(state.id, { settings: state.settings, layout });
  const played = playAll(start, replica.queue.all(), (command) =>
    contextOf(command, replica.playerId),
  );
  if (!played.ok || played.value.state.version !== state.version) return null;
  return played.value.events.filter((event) => event.type === "click");
}
