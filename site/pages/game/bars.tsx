import { useState } from "preact/hooks";
import { isOver } from "../../../core/domain/minesweeper/game/game";
import { keptKey } from "../../client/keys";
import { changeSettings, settings } from "../../store/settings";
import type { GameSession } from "../../play/session/session";
import { commonText } from "../../text";
import { Button } from "../../ui/button";
import { isPhone } from "../../ui/device";
import { Icon, icons } from "../../ui/icons";
import { recentGames } from "./recent";
import { levelOf } from "./rules";
import { gameText } from "./text";

const NEWCOMER_GAMES = 3;

export function WatchBar({ over }: { over: boolean }) {
  const text = gameText();
  return (
    <div class="bar">
      <p>
        <strong>{over ? text.watched : text.watching}</strong> {!over && text.howToJoin}
      </p>
      <a class="button primary" href="/">
        {commonText().playYourOwn}
      </a>
    </div>
  );
}

export function ContestBar({ kind, address }: { kind: "race" | "party"; address: string }) {
  const [line, back] = gameText().belongsTo[kind];
  return (
    <div class="bar">
      <p>{line}</p>
      <a class="button" href={address}>
        <Icon path={icons.back} />
        {back}
      </a>
    </div>
  );
}

export function MovedOnBar({ onFollow }: { onFollow(): unknown }) {
  return (
    <div class="bar offer">
      <p>{gameText().movedOn}</p>
      <Button look="primary" onClick={onFollow}>
        {gameText().follow}
      </Button>
    </div>
  );
}

/** Offers the last game played, if it was left in the middle. */
export function UnfinishedOffer() {
  const text = gameText();
  const last = recentGames.value.find(({ status }) => status !== "ready");
  const [isClosed, setClosed] = useState(false);
  if (isClosed || last?.status !== "playing" || !keptKey(last.id)) return null;
  const level = commonText().levels[levelOf(last)];
  return (
    <div class="bar offer unfinished">
      {!isPhone.value && <p>{text.unfinished(level)}</p>}
      <a class="button primary" href={`/g/${last.id}`}>
        {isPhone.value ? text.resume(level) : text.resumeIt}
      </a>
      <Button
        look="quiet"
        icon={icons.close}
        label={commonText().close}
        onClick={() => setClosed(true)}
      />
    </div>
  );
}

/** One line for a first visit. It is gone once it is answered, or a few games have been played. */
export function NewcomerOffer() {
  const text = gameText().newcomer;
  if (!settings.value.isNew || recentGames.value.length > NEWCOMER_GAMES) return null;
  const answer = () => changeSettings({ isNew: false });
  return (
    <div class="bar offer newcomer small">
      <p>
        {text.rule}{" "}
        <a href="/learn#tutorial" onClick={answer}>
          {text.offer}
        </a>
      </p>
      <Button look="quiet" icon={icons.close} label={text.decline} onClick={answer} />
    </div>
  );
}

function noteOn(session: GameSession): string | false {
  const [text, { source, status, firstOpen, lives }] = [gameText(), session.game.value];
  if (session.kept.isGone.value) return text.offServer;
  if (!session.canPlay() || isOver({ status })) return false;
  if (source === "layout" && status === "playing") return text.practice;
  if (source === "layout") return session.kept.suggestedStart ? text.sameBoard : text.fixedBoard;
  if (status === "ready" && firstOpen === "unprotected") return text.unprotected;
  return (lives ?? 1) > 1 && text.livesNote;
}

/** Whatever makes this game other than an ordinary one. */
export function RulesNote({ session }: { session: GameSession }) {
  const note = noteOn(session);
  return note && <p class="muted small">{note}</p>;
}
