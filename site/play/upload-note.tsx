import { isOver } from "../../core/domain/minesweeper/game/game";
import { network } from "../browser";
import { commonText } from "../text";
import { TryNow } from "../ui/notices";
import type { GameSession } from "./session/session";
import { playText } from "./text";

function noteOn(session: GameSession): string | null {
  const { uploads } = playText();
  const state = session.state();
  const connection = session.connection.value;
  const outage = network.outage.value;
  const { hasBegun, isBehind, isSaved, isGone } = session.sync.value;
  const playOn = isOver(session.game.value) ? null : uploads.playOn;
  const advice = isSaved ? state && playOn : uploads.keepOpen;
  if (isGone) return null;
  if (outage === "refused") return `${commonText().refused} ${isSaved ? "" : advice}`;
  if (outage === "quota" && hasBegun) return `${commonText().quota} ${advice ?? ""}`;
  if (connection !== "offline" && !(outage && isBehind))
    return connection === "polling" && (state?.shared ?? true) ? commonText().polling : null;
  if (isBehind) return `${state ? uploads.notYet : uploads.waiting} ${advice ?? ""}`;
  return state ? uploads.offline : commonText().offline;
}

/** Says quietly what the server does not have yet, and why. */
export function UploadNote({ session }: { session: GameSession }) {
  const note = noteOn(session);
  return (
    <p class="aside upload-note" role="status">
      {note}
      {note && <TryNow />}
    </p>
  );
}
