import { useEffect } from "preact/hooks";
import { device } from "../../../browser";
import { useGame, useSession } from "../../../contests/use-game";
import type { GameSession } from "../../../play/session/session";
import { joinRound } from "../../../sync/dealt-game";
import type { PartySession } from "./party-session";

/** The player's game in the latest round, or for anybody else, the board that all share. */
export function useRound(session: PartySession): GameSession | undefined {
  const party = session.party.value;
  const key = session.key.value;
  const plays = key !== undefined && session.own.value?.inRound === true;
  const own = useSession(plays ? `${party.startsAt} ${key}` : null, () =>
    joinRound(device, party, key!),
  );
  const shared = party.team && party.players.find(({ gameId }) => gameId)?.gameId;
  const watched = useGame(plays ? null : shared);
  useEffect(() => own?.ask((game) => session.tellProgressOf(game)), [own]);
  return own ?? watched;
}
