import { isOver } from "../../../../core/domain/minesweeper/game/game";
import type { GameSession } from "../../../play/session/session";
import type { Visit } from "../navigation";
import { extrasText } from "./text";

function noteOn(session: GameSession): string | false {
  const text = extrasText();
  const { source, status, firstOpen, lives } = session.game.value;
  if (session.sync.value.isGone) return text.offServer;
  if (!session.canPlay() || isOver({ status })) return false;
  if (source === "layout" && status === "playing") return text.practice;
  if (source === "layout") return session.notes.suggestedStart ? text.sameBoard : text.fixedBoard;
  if (status === "ready" && firstOpen === "unprotected") return text.unprotected;
  return (lives ?? 1) > 1 && text.livesNote;
}

/** Whatever makes this game other than an ordinary one. */
export function RulesNote({ session, awayFrom }: Visit) {
  const notes = [noteOn(session), awayFrom && extrasText().away].filter(Boolean);
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="muted small">
          {note}
        </p>
      ))}
    </>
  );
}
