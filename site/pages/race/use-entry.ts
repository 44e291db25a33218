import { useEffect, useState } from "preact/hooks";
import type { CreatedEntry, Race } from "../../../core/contract/types";
import { ledger } from "../../browser";
import { noteJoined } from "../../contests/joined";
import { useGame } from "../../contests/use-game";
import { entryIn, firstTryOf, keepEntry } from "./entries";
import type { RaceWatch } from "./watch";

/** This browser's part in a race, whichever tab began it. `session` is missing while it is read. */
export function useEntry(race: Race, watch: RaceWatch) {
  const entry = entryIn(race.id);
  const [leftGameId, setLeft] = useState<string>();
  const [made, setMade] = useState<CreatedEntry>();
  const isBetweenTries = !entry || entry.gameId === leftGameId;
  const session = useGame(isBetweenTries ? null : entry.gameId, entry?.key, made);
  const status = session?.game.value.status;
  const isMaker = ledger.keyTo(race.id) !== undefined;

  useEffect(() => {
    if (entry || isMaker) noteJoined("race", race, isMaker);
    if (entry) watch.follow(firstTryOf(entry));
  }, [entry?.gameId, status]);

  return {
    entry,
    session,
    isBetweenTries,
    leave: () => setLeft(entry?.gameId),
    enter(created: CreatedEntry, isPractice: boolean) {
      setMade(created);
      keepEntry(race.id, created, isPractice);
    },
  };
}
