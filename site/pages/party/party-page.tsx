import { useEffect, useRef, useState } from "preact/hooks";
import type { Party } from "../../../core/contract/types";
import { DeleteButton } from "../../contests/delete-button";
import { BackToGroup } from "../../groups/back-link";
import type { GameSession } from "../../play/session/session";
import { NotFound } from "../../ui/dead-end";
import { notify } from "../../ui/notices";
import { Shell } from "../../ui/shell";
import type { PartySession } from "./session/party-session";
import { isMakerOf, makersKeyTo } from "./session/seat";
import { useRound } from "./session/use-round";
import { partyText } from "./text";
import { Countdown } from "./view/countdown";
import { Heading, headingOf } from "./view/heading";
import { JoinCard } from "./view/join";
import { LiveGame } from "./view/live-game";
import { Invitation, NextRound } from "./view/lobby";
import { Results } from "./view/results";
import { Roster } from "./view/roster";
import { Lanes, OthersBoards } from "./view/watching";

/** Time to see one's last move land, and for a late click to hit nothing. */
const LINGER_MS = 1600;

interface Props {
  session: PartySession;
}

/** Whether the game was won or lost a moment ago, before this player's eyes. */
function useLingering(game: GameSession | undefined): boolean {
  const status = game?.game.value.status;
  const hasEnded = (status === "won" || status === "lost") && !game?.wasOverAtFirst;
  const [seen, setSeen] = useState<GameSession>();
  useEffect(() => {
    const timer = hasEnded ? setTimeout(() => setSeen(game), LINGER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [game, hasEnded]);
  return hasEnded && seen !== game;
}

function Stage({ session }: Props) {
  const [party, own] = [session.party.value, session.own.value];
  const game = useRound(session);
  const isLingering = useLingering(game);
  const status = game?.game.value.status;
  // With no socket, the party would hear of one's own finish only at the next poll.
  useEffect(() => {
    if (isLingering && session.connection.peek() !== "live") void session.refresh();
  }, [isLingering]);

  const isPlaying = party.status === "playing";
  const hasFinished = own !== undefined && own.place !== null && !party.team;
  // The board may come before the party's word that the countdown has ended.
  const isUnderWay = isPlaying || party.status === "countdown";
  if (game && (isLingering || (isUnderWay && (!hasFinished || status === "playing"))))
    return <LiveGame key={game.address().id} game={game} session={session} />;
  if (isPlaying && hasFinished) return <OthersBoards session={session} own={own} />;
  if (isPlaying && !own?.inRound && !party.team)
    return <Lanes party={party} isSeated={own !== undefined} />;
  if (isUnderWay) return <Countdown session={session} />;
  const next = <NextRound session={session} />;
  if (party.status !== "lobby") return <Results session={session}>{next}</Results>;
  return (
    <>
      <Invitation party={party} />
      {next}
    </>
  );
}

function useHandoverNotice({ id, you }: Party): void {
  const wasGuest = useRef(false);
  useEffect(() => {
    if (you?.isHost && wasGuest.current && !isMakerOf(id)) notify(partyText().nowHost);
    wasGuest.current = you?.isHost === false;
  }, [you?.isHost]);
}

function Deletion({ session }: Props) {
  const { id, you } = session.party.value;
  // A host with no seat is the maker, who came by the host's link.
  const key =
    makersKeyTo(id) ?? (you?.isHost && you.player === null ? session.key.value : undefined);
  return key ? (
    <div class="cluster">
      <DeleteButton kind="party" at={{ id, key }} />
    </div>
  ) : null;
}

export function PartyPage({ session }: Props) {
  const party = session.party.value;
  useHandoverNotice(party);
  // Whoever had scrolled down to Start must not miss the board.
  useEffect(() => scrollTo(0, 0), [party.status, party.you?.player]);
  if (session.connection.value === "gone") return <NotFound what="party" />;
  return (
    <Shell title={headingOf(party)} section="party" connection={session.connection.value}>
      <div class={party.you?.isHost ? "party hosted" : "party"} data-status={party.status}>
        <Heading session={session} />
        <div class="party-stage">
          {!session.own.value && !party.you?.isHost && <JoinCard session={session} />}
          <Stage session={session} />
        </div>
        <div class="party-side">
          <Roster session={session} />
          {!session.own.value && party.you?.isHost && <JoinCard session={session} />}
          {party.groupId && <BackToGroup id={party.groupId} />}
          <Deletion session={session} />
        </div>
      </div>
    </Shell>
  );
}
