import { useEffect, useState } from "preact/hooks";
import { factAbout, type Played } from "../../../core/player/facts";
import { device, ledger } from "../../browser";
import { ledgerSync } from "../../ledger-sync";

/** `elsewhere` is in its room or another browser, if it is anywhere. */
export type Replay = "kept" | "elsewhere" | "gone";

/** Asking a room would keep it alive, so a replay is known to be gone only once it was looked for. */
export function useReplays(games: readonly Played[]): (game: Played) => Replay {
  const [saved, setSaved] = useState<ReadonlySet<string>>();
  useEffect(() => void device.games.ids().then((ids) => setSaved(new Set(ids))), [games.length]);
  const link = ledgerSync.link.value;
  return ({ id, kind }) => {
    if (!saved || saved.has(id) || (link?.is === "linked" && id in link.games)) return "kept";
    if (factAbout(ledger.facts, "gone", id)) return "gone";
    return kind === "duel" ? "kept" : "elsewhere";
  };
}
