import { useLayoutEffect, useState } from "preact/hooks";
import { isRetryable } from "../../core/client/answer";
import { ok } from "../../core/contract/result";
import type { Deal } from "../../core/engine/game/sync";
import { device } from "../browser";
import { takeDeal } from "../sync/dealt-game";
import { openGame } from "../sync/open-game";
import { GameSession } from "../play/session/session";
import { notifyProblem } from "../ui/notices";

/**
 * A game to play with its key, or else to watch; undefined while it is being opened. One that has
 * just been `made` needs no reading.
 */
export function useGame(
  id: string | null | undefined,
  key?: string,
  made?: Deal,
): GameSession | undefined {
  const [session, setSession] = useState<GameSession>();
  useLayoutEffect(() => {
    let opened: GameSession | undefined;
    let isWanted = true;
    async function open(gameId: string): Promise<void> {
      const answer =
        made?.id === gameId && key
          ? ok(await takeDeal(device, made, key))
          : await openGame(device, gameId, key);
      if (!isWanted) return;
      if (answer.ok) return setSession((opened = new GameSession(answer.value)));
      notifyProblem(answer.refusal);
      // Its clock may be running, so it is not given up for a passing fault.
      if (isRetryable(answer.refusal))
        await device.network.whenWorthTrying().then(() => open(gameId));
    }
    if (id) void open(id);
    return () => {
      isWanted = false;
      opened?.close();
      setSession(undefined);
    };
  }, [id, key]);
  return session?.address().id === id ? session : undefined;
}
