import { useEffect } from "preact/hooks";
import type { Game } from "../../../../worker/contract/types";
import type { GameSession } from "../../../client/game/session";
import { isOver } from "../../../client/game/state";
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

/** A sample must not lose the game, so it opens a cell only where the first open is protected. */
function harmlessMoveIn(game: Game) {
  const place = game.board.join("").indexOf("C");
  if (isOver(game) || place < 0) return null;
  const isSafe = game.status === "ready" && game.firstOpen !== "unprotected";
  return {
    action: isSafe ? "open" : "question",
    row: Math.floor(place / game.width),
    column: place % game.width,
  } as const;
}

export function Script(props: LinkProps) {
  const text = dialogText().script;
  const { game, key, pending } = useLinked(props);
  if (pending) return pending;
  const address = `${location.origin}/api/games/${game.id}`;
  const move = key && harmlessMoveIn(game);
  const lines = [
    move ? `curl ${address}/moves` : `curl ${address}`,
    key && `-H 'Authorization: Bearer ${key}'`,
    "-H 'Accept: text/plain'",
    move && `-d '${JSON.stringify(move)}'`,
  ];
  const snippet = lines.filter(Boolean).join(" \\\n  ");
  return (
    <>
      <p class="muted">{move ? text.plays[move.action] : text.reads}</p>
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
