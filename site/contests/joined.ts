// The races and parties that the player made or played in.
import type { Dimensions } from "../../core/contract/levels";
import { factAbout, type FactOf } from "../../core/player/facts";
import { ledger } from "../browser";

export type Joined = FactOf<"joined">;

export function noteJoined(
  kind: Joined["kind"],
  contest: Dimensions & { id: string },
  isMaker: boolean,
) {
  const { id, height, width, mines } = contest;
  if (factAbout(ledger.facts, "joined", id)) return;
  const size = { height, width, mines };
  void ledger.add([{ ...ledger.next("joined", id), kind, contestId: id, isMaker, size }]);
}

/** For one that the server no longer has. */
export async function forgetContest(id: string): Promise<void> {
  const joined = factAbout(ledger.facts, "joined", id);
  if (joined) await ledger.remove(joined.id);
}
