import { useEffect, useRef } from "preact/hooks";
import { pointLines } from "../../../../core/contract/group-text";
import type { Party, PartyPlayer } from "../../../../core/contract/types";
import { burst } from "../../../play/ending/celebrate";
import { playSound } from "../../../sound/sound";
import { CopyButton } from "../../../ui/copy";
import { partyText } from "../text";
import { isolated, listOf } from "../../../text/lists";
import { Avatar } from "./avatar";

const RANKS = [1, 2, 3];
const MOST_NAMED = 3;

export function namesOf(players: readonly Pick<PartyPlayer, "name">[]): string {
  const names = players.slice(0, MOST_NAMED).map(({ name }) => isolated(name));
  if (players.length <= MOST_NAMED) return listOf(names);
  return `${names.join(", ")} ${partyText().andMore({ count: players.length - MOST_NAMED })}`;
}

export function Podium({ players }: { players: NonNullable<Party["final"]> }) {
  const text = partyText();
  const steps = useRef<HTMLOListElement>(null);
  const withRank = (rank: number) => players.filter((player) => player.rank === rank);
  const winners = withRank(1);
  const isEven = winners.length === players.length && players.length !== 1;
  const best = winners[0]?.points ?? 0;
  const inOrder = players.toSorted((one, other) => one.rank - other.rank);
  const lines = pointLines(inOrder, text.points);
  useEffect(() => {
    if (best === 0) return;
    playSound("best");
    burst("best", steps.current);
  }, []);
  if (best === 0)
    return (
      <section class="card stack podium">
        <h2>{text.nobodyScored}</h2>
      </section>
    );
  return (
    <section class="card stack podium">
      <h2>
        {isEven
          ? text.allEven({ points: best })
          : text.champion({ names: namesOf(winners), count: winners.length })}
      </h2>
      <ol ref={steps}>
        {RANKS.map((rank) => [rank, withRank(rank)] as const).map(
          ([rank, those]) =>
            those[0] &&
            those[0].points > 0 && (
              <li key={rank} data-place={rank}>
                <div class="crowd">
                  {those.slice(0, MOST_NAMED).map((player) => (
                    <Avatar key={player.player} player={player} />
                  ))}
                </div>
                <p>{namesOf(those)}</p>
                <div class="step">
                  <strong>{rank}</strong>
                  {text.points(those[0])}
                </div>
              </li>
            ),
        )}
      </ol>
      <CopyButton look="quiet" value={lines.join("\n")} />
    </section>
  );
}
