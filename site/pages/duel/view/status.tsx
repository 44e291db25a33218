import type { Duel, Seat } from "../../../../core/contract/types";
import { paragraphOf } from "../../../text/lists";
import { Button } from "../../../ui/button";
import { icons } from "../../../ui/icons";
import type { DuelSession } from "../session";
import { duelText } from "../text";
import { endingOf, headlineOf, sentenceFor } from "../wording";

interface StatusProps {
  session: DuelSession;
  duel: Duel;
  you: Seat | null;
  onRematch(): unknown;
}

function promptFor(session: DuelSession, duel: Duel): string {
  const text = duelText();
  const { toAct, minefield, rematchId } = duel;
  if (toAct === null) return paragraphOf([endingOf(duel), rematchId && text.rematchWaits]);
  if (session.keyOf(toAct) === undefined) return "";
  return minefield?.canDig ? text.digOrAct : text.act;
}

/** Whose turn it is or who won, and what has just happened. */
export function Status({ session, duel, you, onRematch }: StatusProps) {
  const text = duelText();
  const { toAct, minefield, rematchId } = duel;
  const last = duel.log.at(-1);
  return (
    <div class="duel-status">
      <div role="status">
        <p>
          <strong>{headlineOf(duel, you)}</strong> <span>{promptFor(session, duel)}</span>
        </p>
        <p class="muted">
          {session.isResending.value ? text.resending : last && sentenceFor(duel, last)}
        </p>
      </div>
      {toAct !== null && (
        <p class="muted small duel-count">
          <span>{text.turnOf({ turn: duel.turn, last: duel.turns })}</span>{" "}
          {minefield && <span>{text.minesLeft({ count: minefield.minesLeft })}</span>}
        </p>
      )}
      {toAct === null && (session.ownSeat !== null || rematchId) && (
        <Button look="primary" icon={icons.again} onClick={() => onRematch()}>
          {rematchId ? text.toRematch : text.rematch}
        </Button>
      )}
    </div>
  );
}
