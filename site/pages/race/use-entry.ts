import { useEffect, useState } from "preact/hooks";
import type { Race } from "../../../core/contract/types";
import type { DealtEntry } from "../../../core/engine/game/sync";
import { ledger } from "../../browser";
import { noteJoined } from "../../contests/joined";
import { useGame } from "../../contests/use-game";
import { entryIn, firstTryOf, keepEntry } from "./entries";
import type { RaceWatch } from "./watch";

/** This browser's part in a race, whichever tab began it. `session` is missing while it is read. */
export function useEntry(race: Race, watch: RaceWatch) {
  const entry = entryIn(race.id);
  const [leftGameId, setLeft] = useState<string>();
  const [removedGameId, setRemoved] = useState<string>();
  const [made, setMade] = useState<DealtEntry>();
  const isBetweenTries = !entry || entry.gameId === leftGameId;
  const session = useGame(isBetweenTries ? null : entry.gameId, entry?.key, made, leaveRemoved);
  const isGone = session?.sync.value.isGone;
  const status = session?.game.value.status;
  const isUnconfirmed = status !== "playing" && session?.sync.value.isBehind === true;
  const isMaker = ledger.keyTo(race.id) !== undefined;

  /** While a race is open its games never expire, so one that is gone was removed. */
  function leaveRemoved() {
    setLeft(entry?.gameId);
    if (!race.closed) setRemoved(entry?.gameId);
  }

  useEffect(() => {
    if (isGone && !race.closed) leaveRemoved();
  }, [isGone]);

  useEffect(() => {
    if (watch.watched.value.connection === "gone") return;
    if (entry || isMaker) noteJoined("race", race, isMaker);
    if (entry) watch.follow(firstTryOf(entry));
  }, [entry?.gameId, status, isUnconfirmed]);

  return {
    entry,
    session,
    isBetweenTries,
    /** The game has ended in the page, and the room has yet to say in what time. */
    isUnconfirmed,
    isRemoved: entry !== undefined && entry.gameId === removedGameId,
    leave: () => setLeft(entry?.gameId),
    enter(created: DealtEntry, isPractice: boolean) {
      setMade(created);
      keepEntry(race.id, created, isPractice);
    },
  };
}
