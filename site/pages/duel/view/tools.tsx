import { useState } from "preact/hooks";
import type { Duel, Seat } from "../../../../worker/contract/types";
import { settings } from "../../../client/settings";
import { commonText } from "../../../text";
import { Button } from "../../../ui/button";
import { Confirm, Dialog } from "../../../ui/dialog";
import { icons } from "../../../ui/icons";
import { lazy } from "../../../ui/lazy";
import { NameField } from "../../../ui/name-field";
import type { Match } from "../match";
import { duelText } from "../text";
import { nameOf } from "../wording";

const SharePanel = lazy(async () => (await import("../../../ui/share")).SharePanel);

interface ToolsProps {
  match: Match;
  duel: Duel;
  /** The seat that would resign. */
  seat: Seat | null;
  inviting: boolean;
}

export function Tools({ match, duel, seat, inviting }: ToolsProps) {
  const text = duelText();
  const [dialog, show] = useState<"share" | "resign" | null>(inviting ? "share" : null);
  const { other } = match.hand;
  const invitation = other && !other.sameScreen ? `${duel.url}#${other.key}` : null;
  const link = ([name = "", about = ""]: string[], url: string) => ({ name, about, url });
  const links = [
    ...(invitation ? [link(text.links.invite, invitation)] : []),
    link(text.links.watch, duel.url),
  ];
  const hasCome = match.ownSeat === 1 || duel.fighters[1].name !== null || duel.turn > 1;
  const share = invitation && !hasCome ? text.invite : commonText().share;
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
      {dialog === "share" && (
        <Dialog title={share} onClose={() => show(null)}>
          <SharePanel links={links} />
        </Dialog>
      )}
      {dialog === "resign" && seat !== null && (
        <Confirm
          title={text.resignTitle}
          action={text.resign}
          onConfirm={() => match.play(seat, { action: "resign" })}
          onClose={() => show(null)}
        >
          {text.resignWarning(nameOf(duel, seat))}
        </Confirm>
      )}
    </div>
  );
}

/** For a fighter whom a friend sees without a name. Playing does not wait for it. */
export function NamePrompt({ match }: { match: Match }) {
  function save(event: Event) {
    event.preventDefault();
    void match.rename(settings.get().name);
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
