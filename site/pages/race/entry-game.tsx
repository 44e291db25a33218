import { useEffect } from "preact/hooks";
import type { Game, Race } from "../../../worker/contract/types";
import type { GameSession } from "../../client/game/session";
import { PlayArea } from "../../play/play-area";
import { Button } from "../../ui/button";
import { useStore } from "../../ui/hooks";
import { icons } from "../../ui/icons";
import type { Entry } from "./entries";
import { streak } from "./kept-streak";
import { NextRace } from "./lobby";
import { afterWin, dayOf } from "./streak";
import { raceText } from "./text";

interface EntryGameProps {
  race: Race;
  entry: Entry;
  session: GameSession;
  onAgain(): void;
}

const isRanked = ({ status, assisted }: Game) => status === "won" && !assisted;

function praiseFor(race: Race, entry: Entry, game: Game): string | undefined {
  const text = raceText();
  const rank = race.standings.find((standing) => standing.entry === entry.number)?.rank;
  const isFaster = isRanked(game) && game.elapsedMs < (race.targetMs ?? 0);
  const praise = [rank && text.rankOf(rank, race.entries), isFaster && text.beatIt];
  return praise.filter(Boolean).join(" · ") || undefined;
}

/** The start may be anywhere on a board that is larger than the screen, and the clock is running. */
function showOpening(): void {
  document.querySelector(".race-track .play")?.scrollIntoView({ block: "nearest" });
  const opened = document.querySelectorAll(".race-track .grid .open");
  opened[opened.length >> 1]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function EntryGame({ race, entry, session, onAgain }: EntryGameProps) {
  const { game } = useStore(session);

  useEffect(() => {
    if (game.status === "playing") showOpening();
  }, []);
  useEffect(() => {
    const day = dayOf(race.id);
    if (day && isRanked(game)) streak.update((kept) => afterWin(kept, day));
  }, [game.status]);

  const afterwards = race.closed ? (
    <NextRace race={race} />
  ) : (
    <Button icon={icons.again} onClick={onAgain}>
      {raceText().again}
    </Button>
  );
  const badge = praiseFor(race, entry, game);
  return <PlayArea session={session} autofocus badge={badge} afterwards={afterwards} />;
}
