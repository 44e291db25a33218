import { isRetryable, type Setback } from "../../core/client/answer";
import { latestEntryIn } from "../../core/player/contests";
import { allOf } from "../../core/player/facts";
import { device } from "../browser";
import { restoreGame } from "../sync/open-game";

/**
 * A contest's page needs the server to load, but a game that was dealt to this browser does not.
 * After a reload on a cut line, it goes on at its own address. Answers whether it does.
 */
export async function playOnWithout(contestId: string, fault: Setback): Promise<boolean> {
  const { facts } = device.ledger;
  const id =
    latestEntryIn(facts, contestId)?.gameId ??
    allOf(facts, "played").findLast((game) => game.contestId === contestId)?.id;
  const game = id && isRetryable(fault) ? await restoreGame(device, id) : undefined;
  if (!game?.replica.copy().state || game.view().status !== "playing") return false;
  location.replace(`/g/${id}`);
  return true;
}
