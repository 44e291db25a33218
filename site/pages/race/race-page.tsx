import { NotFound } from "../../ui/dead-end";
import { useStore } from "../../ui/hooks";
import { Shell } from "../../ui/shell";
import { Boast } from "./boast";
import { EntryGame } from "./entry-game";
import { Heading, titleOf } from "./heading";
import { Closed, Lobby } from "./lobby";
import { Standings } from "./standings";
import { Start } from "./start";
import { dayOf } from "./streak";
import { useEntry } from "./use-entry";
import type { RaceWatch } from "./watch";

export function RacePage({ watch }: { watch: RaceWatch }) {
  const { race, connection, gone } = useStore(watch);
  const { entry, session, enter, leave } = useEntry(race.id);
  if (gone) return <NotFound what="race" />;

  const gate = race.closed ? <Closed race={race} /> : <Start raceId={race.id} onEntered={enter} />;
  return (
    <Shell
      title={titleOf(race)}
      section={dayOf(race.id) ? "daily" : "race"}
      connection={connection}
    >
      <div class="race">
        <Heading race={race} />
        <div class="race-track">
          {entry && session ? (
            <EntryGame race={race} entry={entry} session={session} onAgain={leave} />
          ) : (
            <Lobby race={race}>{!entry && gate}</Lobby>
          )}
        </div>
        <div class="race-side">
          {entry && session && <Boast race={race} session={session} attempt={entry.attempt} />}
          <Standings watch={watch} own={entry?.number} />
        </div>
      </div>
    </Shell>
  );
}
