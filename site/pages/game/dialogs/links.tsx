import { useEffect } from "preact/hooks";
import type { Game } from "../../../../core/contract/types";
import { isOver } from "../../../../core/domain/minesweeper/game/game";
import { network } from "../../../browser";
import type { GameSession } from "../../../play/session/session";
import { Switch } from "../../../ui/choices";
import { CopyButton } from "../../../ui/copy";
import { NameField } from "../../../ui/name-field";
import { SharePanel } from "../../../ui/share";
import { dialogText } from "./text";

const SHARED_LIVES = 3;

interface LinkProps {
  session: GameSession;
}

/** Whoever looks at a link means to hand it out, so the game is uploaded now. */
function useLinked({ session }: LinkProps) {
  useEffect(() => session.share(), [session]);
  const game = session.game.value;
  const isDead = !session.sync.value.isUploaded && network.outage.value !== null;
  const warning = isDead && (
    <p class="error" role="alert">
      {dialogText().links.notYet}
    </p>
  );
  return { game, key: session.address().key, warning };
}

export function Links(props: LinkProps) {
  const text = dialogText().links;
  const { game, key, warning } = useLinked(props);
  const url = `${location.origin}/g/${game.id}`;
  const watch = { ...text.watch, url };
  const play = isOver(game) ? { ...text.play, about: text.playNext } : text.play;
  return (
    <>
      {warning}
      <SharePanel links={key ? [{ ...play, url: `${url}#${key}` }, watch] : [watch]} />
      {key && game.minesInPage && !isOver(game) && (
        <div>
          <Switch
            label={text.lives}
            on={(game.lives ?? 1) > 1}
            disabled={game.livesLeft !== game.lives}
            onSwitch={(on) => props.session.setLives(on ? SHARED_LIVES : 1)}
          />
          <p class="muted small">{text.aboutLives}</p>
        </div>
      )}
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
  const { game, key, warning } = useLinked(props);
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
      {warning}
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
