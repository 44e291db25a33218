import { useState } from "preact/hooks";
import type { Party } from "../../../../core/contract/types";
import { Button } from "../../../ui/button";
import { Confirm, Dialog } from "../../../ui/dialog";
import { Icon, icons } from "../../../ui/icons";
import type { PartySession } from "../session/party-session";
import { useSecondsUntil } from "../session/use-seconds";
import { partyText } from "../text";
import { Avatar } from "./avatar";
import { PartyLink } from "./lobby";

const HURRY_SECONDS = 10;

export function headingOf({ round, rounds, status }: Party): string {
  const text = partyText();
  if (status === "lobby") return text.title;
  return status === "over" ? text.final : text.roundOf({ round, rounds });
}

export function TimeLeft({ until }: { until: number }) {
  const left = useSecondsUntil(until);
  return (
    <p
      class={left <= HURRY_SECONDS ? "time-left error" : "time-left"}
      role="timer"
      aria-label={partyText().timeLeft}
      title={partyText().timeLeft}
    >
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </p>
  );
}

/** Everybody on one line, for a glance from the board. The roster says the same in words. */
function Track({ party }: { party: Party }) {
  return (
    <div class="track" aria-hidden="true">
      {party.players
        .filter(({ inRound }) => inRound)
        .map((player) => (
          <div
            key={player.player}
            class={player.player === party.you?.player ? "runner own" : "runner"}
            style={{ "--progress": player.progress }}
          >
            <Avatar player={player} />
          </div>
        ))}
      <Icon path={icons.flagFilled} />
    </div>
  );
}

/** It belongs to one round: when that ends by itself, the question goes with it. */
export function EndRound({ session }: { session: PartySession }) {
  const text = partyText();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{text.endRound}</Button>
      {isAsking && (
        <Confirm
          title={text.endRound}
          action={text.endRound}
          onConfirm={() => void session.endRound()}
          onClose={() => setAsking(false)}
        >
          {session.party.value.team ? text.endingTogether : text.ending}
        </Confirm>
      )}
    </>
  );
}

export function Heading({ session }: { session: PartySession }) {
  const [text, party] = [partyText(), session.party.value];
  const [isInviting, setInviting] = useState(false);
  const { status, endsAt, you } = party;
  const isPlaying = status === "playing";
  if (status === "lobby") return <h1 class="visually-hidden">{text.title}</h1>;
  return (
    <header class="party-heading">
      <h1>{headingOf(party)}</h1>
      {isPlaying && endsAt && <TimeLeft until={session.timeOf(endsAt)} />}
      <div class="cluster">
        {isPlaying && you?.isHost && <EndRound session={session} />}
        <Button
          look="quiet"
          icon={icons.share}
          label={text.invite}
          onClick={() => setInviting(true)}
        />
      </div>
      {(isPlaying || status === "countdown") && !party.team && <Track party={party} />}
      {isInviting && (
        <Dialog title={text.inviteTitle} onClose={() => setInviting(false)}>
          <PartyLink party={party} />
        </Dialog>
      )}
    </header>
  );
}
