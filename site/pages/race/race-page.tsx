import { Lobby } from "../../contests/lobby";
import { NotFound } from "../../ui/dead-end";
import { Shell } from "../../ui/shell";
import { Boast } from "./boast";
import { Closed } from "./closed";
import { firstTryOf, isPractice } from "./entries";
import { EntryGame } from "./entry-game";
import { Heading, titleOf } from "./heading";
import { Standings } from "./standings";
import { Start } from "./start";
import { useEntry } from "./use-entry";
import type { RaceWatch } from "./watch";

export function RacePage({ watch }: { watch: RaceWatch }) {
  const { race, own, connection } = watch.watched.value;
  const { entry, session, isBetweenTries, isUnconfirmed, isRemoved, enter, leave } = useEntry(
    race,
    watch,
  );
  if (connection === "gone") return <NotFound what="race" />;

  const practice = entry !== undefined && isPractice(entry);
  // The game knows of its end before the standings do.
  const result = session && !practice ? session.game.value : own;
  const gate = race.closed ? (
    <Closed race={race} />
  ) : (
    <Start
      raceId={race.id}
      practice={entry !== undefined}
      isRemoved={isRemoved}
      onEntered={enter}
    />
  );
  return (
    <Shell title={titleOf(race)} section="race" connection={connection}>
      <div class="race">
        <Heading watch={watch} />
        <div class="race-track">
          {session ? (
            <EntryGame
              key={entry?.gameId}
              race={race}
              session={session}
              practice={practice}
              own={own}
              onAgain={leave}
            />
          ) : (
            <Lobby race={race}>{(isBetweenTries || race.closed) && gate}</Lobby>
          )}
        </div>
        <div class="race-side">
          {result && !isUnconfirmed && (
            <Boast race={race} result={result} rank={result === own ? own.rank : null} />
          )}
          <Standings watch={watch} own={entry ? [firstTryOf(entry), entry.number] : []} />
        </div>
      </div>
    </Shell>
  );
}
