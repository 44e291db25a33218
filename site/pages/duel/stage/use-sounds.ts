import { useEffect, useRef } from "preact/hooks";
import type { Duel, Seat } from "../../../../core/contract/types";
import { isBlow } from "../../../../core/domain/duel/log";
import { playSound } from "../../../sound/sound";
import type { SoundName } from "../../../sound/voices";

/** As `--lands` in the stylesheet. */
const LANDS_MS = 200;

function soundOf({ log, winner }: Duel, you: Seat | null): SoundName | null {
  const entry = log.at(-1);
  if (winner !== null) return you === null || you === winner ? "win" : "loss";
  if (entry?.action === "dig") return entry.found ? "flag" : "open";
  if (!entry || !isBlow(entry)) return null;
  return entry.damage > 0 ? "hit" : "guard";
}

/** For each entry that is shown after the page has opened. */
export function useSounds(duel: Duel, you: Seat | null): void {
  const opened = useRef(duel.version);
  useEffect(() => {
    const sound = duel.version > opened.current && soundOf(duel, you);
    if (sound) setTimeout(() => playSound(sound), duel.log.at(-1)?.action === "dig" ? 0 : LANDS_MS);
  }, [duel.version]);
}
