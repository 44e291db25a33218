import { useState } from "preact/hooks";
import type { Party, PartyPlayer } from "../../../../core/contract/types";
import { FLAG, HIT, isNumber } from "../../../../core/domain/minesweeper/board/face";
import { Board } from "../../../ui/board";
import type { PartySession } from "../session/party-session";
import { partyText } from "../text";
import { Avatar, colourOf } from "./avatar";
import { Hits, inRunningOrder, Medal, resultOf } from "./figures";
import { EndRound } from "./heading";
import { namesOf } from "./podium";

const KINDS = {
  swept: isNumber,
  flagged: (face: string) => face === FLAG,
  struck: (face: string) => face === HIT,
};

function Thumbnail({ rows }: { rows: readonly string[] }) {
  const squares = (fits: (face: string) => boolean) =>
    rows
      .flatMap((text, y) => Array.from(text, (face, x) => (fits(face) ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
  return (
    <svg class="thumbnail" viewBox={`0 0 ${rows[0]?.length} ${rows.length}`} aria-hidden="true">
      {Object.entries(KINDS).map(([kind, fits]) => (
        <path key={kind} class={kind} d={squares(fits)} />
      ))}
    </svg>
  );
}

function Caption({ player }: { player: PartyPlayer }) {
  return (
    <span class="caption">
      <Avatar player={player} />
      <bdi>{player.name}</bdi>
      {!player.present && <span class="tag">{partyText().away}</span>}
      <Hits player={player} />
      <span class="figure">{resultOf(player)}</span>
    </span>
  );
}

/** Absence ends nothing, since a script or a cut line looks the same. So the host is asked. */
function Absent({ session }: { session: PartySession }) {
  const text = partyText();
  const { players, you } = session.party.value;
  const away = players.filter(
    ({ inRound, timeMs, present }) => inRound && timeMs === null && !present,
  );
  if (away.length === 0) return null;
  return (
    <div class="cluster absent" role="status">
      <p>
        {text.absent({ names: namesOf(away), count: away.length })}{" "}
        {you?.isHost ? text.endOrWait : text.hostMayEnd}
      </p>
      {you?.isHost && <EndRound session={session} />}
    </div>
  );
}

/** For a player who has finished: one board in full, and the rest to choose from. */
export function OthersBoards({ session, own }: { session: PartySession; own: PartyPlayer }) {
  const text = partyText();
  const party = session.party.value;
  const playing = party.players.filter(({ board }) => board);
  const [chosen, choose] = useState(inRunningOrder(playing)[0]?.player);
  const shown = playing.find(({ player }) => player === chosen) ?? playing[0];
  return (
    <section class="card stack others">
      <h2>
        <Medal place={own.place} />
        {text.finished({ place: own.place ?? 1, time: resultOf(own) })}
      </h2>
      <Absent session={session} />
      {shown?.board && (
        <div class="featured">
          <Caption player={shown} />
          <Board key={shown.player} rows={shown.board} label={text.boardOf({ name: shown.name })} />
        </div>
      )}
      {playing.length > 1 && (
        <div class="wall" role="group" aria-label={text.stillPlaying}>
          {playing.map((player) => (
            <button
              key={player.player}
              type="button"
              aria-pressed={player === shown}
              onClick={() => choose(player.player)}
            >
              <Thumbnail rows={player.board ?? []} />
              <Caption player={player} />
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

/** For a watcher, or a screen that the whole room looks at. */
export function Lanes({ party, isSeated }: { party: Party; isSeated: boolean }) {
  const text = partyText();
  return (
    <section class="card stack lanes">
      <h2>{text.watching}</h2>
      {isSeated && <p>{text.sitsOut}</p>}
      {party.players
        .filter(({ inRound }) => inRound)
        .map((player) => (
          <div
            key={player.player}
            class="lane"
            style={{ ...colourOf(player), "--progress": player.progress }}
          >
            <Caption player={player} />
            {player.place !== null && <Medal place={player.place} />}
          </div>
        ))}
      <p class="muted small">{text.boardsLater}</p>
    </section>
  );
}
