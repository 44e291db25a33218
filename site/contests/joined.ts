// The races and parties that the player made or played in.
import type { Dimensions } from "../../core/contract/levels";
import { allOf, factAbout, type FactOf } from "../../core/player/facts";
import { isFinished } from "../../core/player/played";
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

/** For one that the server no longer has. Its games went with it, so none can be played on. */
export async function forgetContest(id: string): Promise<void> {
  const joined = factAbout(ledger.facts, "joined", id);
  const cutShort = allOf(ledger.facts, "played").filter(
    (game) => game.contestId === id && !isFinished(game),
  );
  await Promise.all([
    joined && ledger.remove(joined.id),
    ...cutShort.map((game) => ledger.noteGone(game.id)),
  ]);
}
