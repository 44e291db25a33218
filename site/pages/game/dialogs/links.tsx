import { useEffect } from "preact/hooks";
import type { GameSession } from "../../../client/game/session";
import { commonText, problemText } from "../../../text";
import { CopyButton } from "../../../ui/copy";
import { NameField } from "../../../ui/name-field";
import { SharePanel } from "../../../ui/share";
import type { Table } from "../table";
import { dialogText } from "./text";

interface LinkProps {
  table: Table;
  session: GameSession;
}

/** A link needs a game on the server, so a draft is created now. */
function useLinked({ table, session }: LinkProps) {
  useEffect(() => {
    session.create();
    table.markLinked();
  }, [session]);
  const { game, key, problem } = session.get();
  const pending = !game.id && (
    <p class="muted">{problem ? problemText(problem) : commonText().loading}</p>
  );
  return { game, key, pending };
}

export function Links(props: LinkProps) {
  const text = dialogText().links;
  const { game, key, pending } = useLinked(props);
  if (pending) return pending;
  const url = `${location.origin}/g/${game.id}`;
  const watch = { ...text.watch, url };
  return (
    <>
      <SharePanel links={key ? [{ ...text.play, url: `${url}#${key}` }, watch] : [watch]} />
      {key && <NameField />}
    </>
  );
}

export function Script(props: LinkProps) {
  const text = dialogText().script;
  const { game, key, pending } = useLinked(props);
  if (pending) return pending;
  const address = `${location.origin}/api/games/${game.id}`;
  const row = Math.max(
    0,
    game.board.findIndex((cells) => cells.includes("C")),
  );
  const column = Math.max(0, game.board[row]?.indexOf("C") ?? 0);
  const lines = [
    key ? `curl ${address}/moves` : `curl ${address}`,
    key && `-H 'Authorization: Bearer ${key}'`,
    "-H 'Accept: text/plain'",
    key && `-d '${JSON.stringify({ action: "open", row, column })}'`,
  ];
  const snippet = lines.filter(Boolean).join(" \\\n  ");
  return (
    <>
      <p class="muted">{key ? text.plays : text.reads}</p>
      <pre class="snippet">{snippet}</pre>
      <div class="cluster">
        <CopyButton value={snippet} />
        <a class="button" href="/reference">
          {text.reference}
        </a>
      </div>
    </>
  );
}
