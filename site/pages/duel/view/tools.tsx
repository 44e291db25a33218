import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../../core/contract/types";
import { opponentOf } from "../../../../core/domain/duel/seat";
import { DeleteButton } from "../../../contests/delete-button";
import { settings } from "../../../store/settings";
import { commonText } from "../../../text";
import { Button } from "../../../ui/button";
import { Confirm, Dialog } from "../../../ui/dialog";
import { icons } from "../../../ui/icons";
import { lazy } from "../../../ui/lazy";
import { NameField } from "../../../ui/name-field";
import { notify } from "../../../ui/notices";
import type { DuelSession } from "../session";
import { duelText } from "../text";
import { nameOf } from "../wording";

const SharePanel = lazy(async () => (await import("../../../ui/share")).SharePanel);

interface ToolsProps {
  session: DuelSession;
  /** The seat that would resign. */
  seat: Seat | null;
  inviting: boolean;
}

/** The other seat's link comes first only while that seat is empty: it lets its holder resign. */
function sharingOf({ keys: { other }, ownSeat, playback }: DuelSession) {
  const { url, fighters } = playback.latest.value;
  const { invite, watch, rejoin } = duelText().links;
  const toWatch = { ...watch, url };
  if (!other || other.sameScreen || ownSeat === null) return { invites: false, links: [toWatch] };
  const seatUrl = `${url}#${other.key}`;
  return fighters[opponentOf(ownSeat)].joined
    ? { invites: false, links: [toWatch, { ...rejoin, url: seatUrl }] }
    : { invites: true, links: [{ ...invite, url: seatUrl }, toWatch] };
}

export function Tools({ session, seat, inviting }: ToolsProps) {
  const text = duelText();
  const duel = session.playback.latest.value;
  const [dialog, show] = useState<"share" | "resign" | null>(inviting ? "share" : null);
  const { invites, links } = sharingOf(session);
  const [wasEmpty] = useState(invites);
  useEffect(() => {
    if (invites || !wasEmpty) return;
    show((open) => (open === "share" ? null : open));
    notify(text.friendJoined);
  }, [invites]);
  const share = invites ? text.invite : commonText().share;
  return (
    <div class="cluster duel-tools">
      <Button look="quiet" icon={icons.share} onClick={() => show("share")}>
        {share}
      </Button>
      {seat !== null && duel.status === "playing" && (
        <Button look="quiet" icon={icons.flag} onClick={() => show("resign")}>
          {text.resign}
        </Button>
      )}
      <a class="button quiet" href="/duel">
        {text.newDuel}
      </a>
      {session.ownSeat !== null && (
        <DeleteButton kind="duel" at={{ id: duel.id, key: session.keys.own }} />
      )}
      {dialog === "share" && (
        <Dialog title={share} onClose={() => show(null)}>
          <SharePanel links={links} />
        </Dialog>
      )}
      {dialog === "resign" && seat !== null && (
        <Confirm
          title={text.resignTitle}
          action={text.resign}
          onConfirm={() => session.play(seat, { action: "resign" })}
          onClose={() => show(null)}
        >
          {text.resignWarning({ name: nameOf(duel, seat) })}
        </Confirm>
      )}
    </div>
  );
}

/** For a fighter whom a friend sees without a name. Playing does not wait for it. */
export function NamePrompt({ session }: { session: DuelSession }) {
  function save(event: Event) {
    event.preventDefault();
    void session.rename(settings.value.name);
  }
  return (
    <form class="card duel-name" onSubmit={save}>
      <NameField required />
      <button type="submit" class="button primary">
        {duelText().saveName}
      </button>
    </form>
  );
}
