import type { ComponentChildren } from "preact";
import type { Game } from "../../core/contract/types";
import { timeOf } from "../text/figures";
import { playText } from "./text";

export function headlineOf({ status, elapsedMs }: Game): string {
  const { won, lost, expired } = playText().outcomes;
  if (status === "expired") return expired;
  return (status === "won" ? won : lost)({ time: timeOf(elapsedMs) });
}

interface ResultProps {
  game: Game;
  /** A word of praise, such as a new best time. */
  badge: string | undefined;
  children: ComponentChildren;
}

/** It stands below the board, so it hides nothing, and a late click cannot land on it. */
export function Result({ game, badge, children }: ResultProps) {
  return (
    <section class={`result ${game.status}`} aria-label={playText().result}>
      <div class="cluster result-head">
        <h2>{headlineOf(game)}</h2>
        {badge && <span class="badge praise">{badge}</span>}
        {game.assisted && <span class="badge">{playText().assisted}</span>}
      </div>
      {children}
    </section>
  );
}
