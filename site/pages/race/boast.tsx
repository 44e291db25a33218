import type { Race } from "../../../worker/contract/types";
import type { GameSession } from "../../client/game/session";
import { commonText } from "../../text";
import { seconds } from "../../text/figures";
import { CopyButton } from "../../ui/copy";
import { useStore } from "../../ui/hooks";
import { titleOf } from "./heading";
import { streak } from "./kept-streak";
import { dayOf } from "./streak";
import { raceText } from "./text";

interface BoastProps {
  race: Race;
  session: GameSession;
  attempt: number;
}

/** A line to share. It names no cell, and its link is the race's and not the game's. */
export function Boast({ race, session, attempt }: BoastProps) {
  const text = raceText().boast;
  const { lastDay, days } = useStore(streak);
  const { game } = useStore(session);
  if (game.status !== "won" && game.status !== "lost") return null;

  const time = commonText().seconds(seconds(game.elapsedMs));
  const parts = [
    `Edgesweeper · ${titleOf(race)}`,
    game.status === "won" ? `🚩 ${text.won(time)}` : `💥 ${text.lost(time)}`,
    game.assisted && text.assisted,
    attempt > 1 && text.attempt(attempt),
    lastDay === dayOf(race.id) && days > 1 && `🔥 ${raceText().streak(days)}`,
  ];
  const line = `${parts.filter(Boolean).join(" · ")} ${race.url}`;
  return (
    <section class="card stack boast" aria-label={text.title}>
      <p class="small">{line}</p>
      <CopyButton value={line} label={text.copy} />
    </section>
  );
}
