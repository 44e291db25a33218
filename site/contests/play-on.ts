import { isRetryable, type Setback } from "../../core/client/answer";
import { allOf } from "../../core/player/facts";
import { device } from "../browser";

/**
 * A contest's page needs the server to load, but a game that was dealt to this browser does not.
 * After a reload on a cut line, it goes on at its own address. Answers whether it does.
 */
export async function playOnWithout(contestId: string, fault: Setback): Promise<boolean> {
  const latest = allOf(device.ledger.facts, "played").findLast(
    (game) => game.contestId === contestId,
  );
  if (!isRetryable(fault) || latest?.status !== "playing") return false;
  const saved = await device.games.load(latest.id);
  if (!saved?.confirmed || !("snapshot" in saved.confirmed.game)) return false;
  location.replace(`/g/${latest.id}`);
  return true;
}
