import { useLayoutEffect, useState } from "preact/hooks";
import { isRetryable } from "../../core/client/answer";
import { mapped, ok } from "../../core/contract/result";
import type { Problem } from "../../core/contract/types";
import type { Result } from "../../core/domain/result";
import type { Deal } from "../../core/engine/game/sync";
import { device } from "../browser";
import { GameSession } from "../play/session/session";
import { resumeGame, takeDeal } from "../sync/dealt-game";
import { watchGame } from "../sync/open-game";
import type { SyncedGame } from "../sync/synced-game";
import { notifyProblem } from "../ui/notices";

type Opened = Promise<Result<SyncedGame, Problem>>;

/**
 * The game that `open` gives, for as long as `name` stays the same; undefined while it is being
 * opened. `onMissing` takes the place of the notice that there is no such game.
 */
export function useSession(
  name: string | null,
  open: () => Opened,
  onMissing?: () => void,
): GameSession | undefined {
  const [shown, setShown] = useState<{ name: string | null; session: GameSession }>();
  useLayoutEffect(() => {
    let session: GameSession | undefined;
    let isWanted = true;
    async function keepTrying(): Promise<void> {
      const answer = await open();
      if (!isWanted) return;
      if (answer.ok) return setShown({ name, session: (session = new GameSession(answer.value)) });
      if (onMissing && answer.refusal.code === "not_found") return onMissing();
      // A contest's own page says why a key has stopped working.
      if (answer.refusal.code !== "wrong_key") notifyProblem(answer.refusal);
      // Its clock may be running, so it is not given up for a passing fault.
      if (isRetryable(answer.refusal)) await device.network.whenWorthTrying().then(keepTrying);
    }
    if (name) void keepTrying();
    return () => {
      isWanted = false;
      session?.close();
      setShown(undefined);
    };
  }, [name]);
  return shown?.name === name ? shown.session : undefined;
}

async function openContest(id: string, key?: string, made?: Deal): Opened {
  if (key)
    return made?.id === id ? ok(await takeDeal(device, made, key)) : resumeGame(device, id, key);
  return mapped(await device.network.api.readGame({ id }), (view) => watchGame(device, view));
}

/** A game to play with its key, or else to watch. One that has just been `made` needs no reading. */
export function useGame(
  id: string | null | undefined,
  key?: string,
  made?: Deal,
  onMissing?: () => void,
): GameSession | undefined {
  return useSession(id ? `${id} ${key}` : null, () => openContest(id!, key, made), onMissing);
}
