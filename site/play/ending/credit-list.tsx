import { SCRIPT } from "../../../core/contract/commands";
import type { PlayedMove } from "../../../core/contract/types";
import { placeOf } from "../../text/place";
import type { GameSession } from "../session/session";
import { playText } from "../text";
import { type Credit, creditsOf } from "./credits";
import { endingText } from "./text";

/** Shown where more than one has played. */
export function CreditList({
  session,
  moves,
}: {
  session: GameSession;
  moves: readonly PlayedMove[];
}) {
  const text = endingText().credits;
  const credits = creditsOf(moves);
  if (credits.length < 2) return null;

  function nameOf({ mover, name }: Credit): string {
    const playerId = session.state()?.movers[mover ?? -1];
    if (playerId === session.playerId) return text.you;
    return (
      name ?? (playerId === SCRIPT ? playText().script : `${playText().guest} ${(mover ?? 0) + 1}`)
    );
  }

  return (
    <ul class="credits small" aria-label={text.title}>
      {credits.map((credit, place) => (
        <li key={place}>
          <bdi>{nameOf(credit)}</bdi> {text.cleared({ count: credit.cleared })}
          {credit.hits.length > 0 && (
            <span class="error">
              {" "}
              {text.hit({ places: credit.hits.map(placeOf).join("; "), count: credit.hits.length })}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
