import { useState } from "preact/hooks";
import type { Party, PartyPlayer } from "../../../../core/contract/types";
import { Button } from "../../../ui/button";
import { Confirm } from "../../../ui/dialog";
import { Icon, icons } from "../../../ui/icons";
import type { PartySession } from "../session/party-session";
import { partyText } from "../text";
import { Avatar, colourOf } from "./avatar";
import { Hits, inRunningOrder, percentOf, resultOf } from "./figures";

interface RowProps {
  party: Party;
  player: PartyPlayer;
}

function Figures({ party: { status, team }, player }: RowProps) {
  const text = partyText();
  if (status === "lobby") return null;
  if (status !== "playing" || !player.inRound)
    return <span class="figure">{text.points(player)}</span>;
  return (
    <>
      <Hits player={player} />
      <span class="figure">{team ? text.cells({ count: player.opened }) : resultOf(player)}</span>
    </>
  );
}

function Row({ party, player, line, onRemove }: RowProps & { line: number; onRemove(): void }) {
  const text = partyText();
  const { you, host, status, team } = party;
  const isOwn = player.player === you?.player;
  return (
    <li
      class={`${isOwn ? "own" : ""} ${player.present ? "" : "away"}`}
      style={{ ...colourOf(player), "--line-number": line, "--progress": player.progress }}
    >
      <Avatar player={player} />
      <span class="who">
        <bdi>{player.name}</bdi>
        {isOwn && <span class="tag you">{text.you}</span>}
        {player.player === host && <span class="tag">{text.host}</span>}
        {!player.present && <span class="tag">{text.away}</span>}
      </span>
      <Figures party={party} player={player} />
      {(you?.isHost || isOwn) && (
        <Button
          look="quiet"
          icon={icons.close}
          label={isOwn ? text.leave : text.remove({ name: player.name })}
          onClick={onRemove}
        />
      )}
      {status === "playing" && !team && player.inRound && (
        <span
          class="bar-of-progress"
          role="progressbar"
          aria-label={text.progressOf({ name: player.name })}
          aria-valuenow={percentOf(player)}
        />
      )}
    </li>
  );
}

/** The rows keep their places in the document and slide on the screen, so an overtaking is seen. */
export function Roster({ session }: { session: PartySession }) {
  const [text, party] = [partyText(), session.party.value];
  const { players, status, watchers } = party;
  const [leaver, setLeaver] = useState<PartyPlayer | null>(null);
  const isLeaving = leaver?.player === party.you?.player;
  const words = isLeaving ? text.leaving : text.removing;
  const order =
    status === "playing"
      ? inRunningOrder(players)
      : [...players].sort((one, other) => one.rank - other.rank);
  return (
    <section class="card stack roster" aria-labelledby="players">
      <div class="cluster">
        <h2 id="players">{text.players}</h2>
        <span class="tag">{players.length}</span>
        {watchers > 0 && (
          <span class="muted small watchers">
            <Icon path={icons.eye} />
            {text.watchers({ count: watchers })}
          </span>
        )}
      </div>
      {players.length === 0 ? (
        <p class="muted">{text.nobodyYet}</p>
      ) : (
        // It scrolls, so the keyboard must be able to reach it.
        <ul tabIndex={0} aria-labelledby="players" style={{ "--lines": players.length }}>
          {players.map((player) => (
            <Row
              key={player.player}
              party={party}
              player={player}
              line={order.indexOf(player)}
              onRemove={() => setLeaver(player)}
            />
          ))}
        </ul>
      )}
      {leaver && (
        <Confirm
          title={isLeaving ? text.leave : text.remove({ name: leaver.name })}
          action={words.action}
          onConfirm={() => void session.remove(leaver.player)}
          onClose={() => setLeaver(null)}
        >
          {words.cost}
        </Confirm>
      )}
    </section>
  );
}
