import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Party, PartyPlayer } from "../../../../core/contract/types";
import { useGame } from "../../../contests/use-game";
import { PlayArea } from "../../../play/play-area";
import { commonText } from "../../../text";
import { Button } from "../../../ui/button";
import { icons } from "../../../ui/icons";
import { announce } from "../../../ui/notices";
import type { PartySession } from "../session/party-session";
import { useReplayed } from "../session/use-replayed";
import { partyText } from "../text";
import { Avatar } from "./avatar";
import { Hits, inRunningOrder, Medal, resultOf } from "./figures";
import { namesOf, Podium } from "./podium";

function headlineOf({ team, players }: Party): string {
  const text = partyText();
  if (team)
    return team.status === "playing" || team.status === "ready"
      ? text.roundOver
      : text.teamEndings[team.status];
  const winners = players.filter(({ place, gained }) => place === 1 && gained > 0);
  return winners.length > 0
    ? text.roundWon({ names: namesOf(winners), count: winners.length })
    : text.roundOver;
}

interface ReplayProps {
  player: PartyPlayer;
  isShared: boolean;
  /** For one's own game, whose copy in the browser has the pointer's trail. */
  ownKey: string | undefined;
  onBack(): void;
}

function Replay({ player, isShared, ownKey, onBack }: ReplayProps) {
  const game = useGame(player.gameId, ownKey);
  return (
    <div class="stack party-replay">
      <div class="cluster">
        <Button icon={icons.back} onClick={onBack}>
          {partyText().back}
        </Button>
        {!isShared && (
          <span class="caption">
            <Avatar player={player} />
            <bdi>{player.name}</bdi>
          </span>
        )}
      </div>
      {game ? <PlayArea session={game} replays /> : <p class="muted">{commonText().loading}</p>}
    </div>
  );
}

function Table({ party, onReplay }: { party: Party; onReplay(player: PartyPlayer): void }) {
  const [text, { team, you }] = [partyText(), party];
  const { place, name, result, points, replay } = text.columns;
  const played = inRunningOrder(party.players.filter(({ gameId }) => gameId));
  return (
    <div class="rows" tabIndex={0}>
      <table aria-labelledby="round-result">
        <thead class="visually-hidden">
          <tr>
            {(team ? [name, result, points] : [place, name, result, points, replay]).map(
              (title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {played.map((player) => (
            <tr key={player.player} class={player.player === you?.player ? "own" : ""}>
              {!team && (
                <td>
                  <Medal place={player.place} />
                </td>
              )}
              <th scope="row">
                <span class="caption">
                  <Avatar player={player} />
                  <bdi>{player.name}</bdi>
                  <Hits player={player} />
                </span>
              </th>
              <td class="figure">
                {team ? text.cells({ count: player.opened }) : resultOf(player)}
              </td>
              <td class={player.gained > 0 ? "gained" : "muted"}>+{player.gained}</td>
              {!team && (
                <td>
                  <Button
                    look="quiet"
                    icon={icons.play}
                    label={text.replayOf({ name: player.name })}
                    onClick={() => onReplay(player)}
                  />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The children lead on to the next round. */
export function Results({
  session,
  children,
}: {
  session: PartySession;
  children: ComponentChildren;
}) {
  const party = session.party.value;
  const { replayed, setReplayed, back } = useReplayed();
  const headline = headlineOf(party);
  const sharer = party.team && party.players.find(({ gameId }) => gameId);
  useEffect(() => announce(headline), []);
  if (replayed)
    return (
      <Replay
        player={replayed}
        isShared={!!party.team}
        ownKey={replayed.gameId === party.gameId ? session.key.value : undefined}
        onBack={back}
      />
    );
  return (
    <>
      {party.final && <Podium players={party.final} />}
      {children}
      <section class="card stack round-result">
        <div class="cluster">
          <h2 id="round-result">{headline}</h2>
          {sharer && (
            <Button icon={icons.play} onClick={() => setReplayed(sharer)}>
              {partyText().teamReplay}
            </Button>
          )}
        </div>
        <Table party={party} onReplay={setReplayed} />
      </section>
    </>
  );
}
