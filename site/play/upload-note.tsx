import { outage } from "../client/outage";
import { commonText } from "../text";
import type { GameSession } from "./session/session";
import { playText } from "./text";

function noteOn(session: GameSession): string | null {
  const { uploads } = playText();
  const state = session.state();
  const connection = session.link.connection.value;
  const isBehind = session.kept.isBehind();
  if (outage.value === "quota" && session.kept.hasBegun.value)
    return `${commonText().quota} ${state ? uploads.playOn : ""}`;
  if (connection !== "offline" && !(outage.value && isBehind))
    return connection === "polling" && (state?.shared ?? true) ? commonText().polling : null;
  if (!state) return isBehind ? uploads.waiting : commonText().offline;
  return isBehind ? `${uploads.notYet} ${uploads.playOn}` : uploads.offline;
}

/** Says quietly what the server does not have yet, and why. */
export function UploadNote({ session }: { session: GameSession }) {
  return (
    <p class="aside upload-note" role="status">
      {noteOn(session)}
    </p>
  );
}
