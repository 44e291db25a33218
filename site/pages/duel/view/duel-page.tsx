import { useEffect, useRef } from "preact/hooks";
import type { DuelAction } from "../../../../worker/contract/types";
import { Button } from "../../../ui/button";
import { useStore } from "../../../ui/hooks";
import { icons } from "../../../ui/icons";
import { Shell } from "../../../ui/shell";
import type { Match } from "../match";
import { duelText } from "../text";
import { headlineOf, sentenceFor } from "../wording";
import { Actions } from "./actions";
import { Field } from "./field";
import { FighterCard } from "./fighter";
import { Log } from "./log";
import { Rules } from "./rules";
import { NamePrompt, Tools } from "./tools";

interface DuelPageProps {
  match: Match;
  /** Whether the invitation is shown first. */
  inviting: boolean;
  onRematch(): unknown;
}

export function DuelPage({ match, inviting, onRematch }: DuelPageProps) {
  const text = duelText();
  const duel = useStore(match.playback);
  const { connection, waiting } = useStore(match);
  const { toAct, minefield, fighters, log, rematchId } = duel;

  const you = match.hand.other?.sameScreen ? null : match.ownSeat;
  const ourTurn = match.keyOf(toAct) !== undefined;
  const seat = ourTurn ? toAct : match.ownSeat;
  const enabled = ourTurn && waiting.every(({ action }) => action === "dig");
  const play = (deed: DuelAction) => seat !== null && match.play(seat, deed);

  const headline = headlineOf(duel, you);
  const kind = minefield ? text.minefield : text.plain;
  const last = log.at(-1);
  const isNameless =
    you !== null && fighters[you].name === null && !fighters.some(({ computer }) => computer);

  // A phone holds a whole turn only without the site's header, and at the end may be scrolled away.
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isNameless && matchMedia("(max-width: 640px)").matches) top.current?.scrollIntoView();
  }, [isNameless, toAct === null]);

  return (
    <Shell title={`${headline} · ${kind}`} section="duel" connection={connection}>
      <h1 class="visually-hidden">{kind}</h1>
      {match.ownSeat === null && <p class="muted">{text.watching}</p>}
      {isNameless && toAct !== null && <NamePrompt match={match} />}
      <div ref={top} class={minefield ? "card duel mined" : "card duel"}>
        <FighterCard duel={duel} seat={0} isYou={you === 0} />
        <FighterCard duel={duel} seat={1} isYou={you === 1} />
        <div class="duel-status" data-over={toAct === null}>
          <div role="status">
            <p>
              <strong>{headline}</strong>{" "}
              {ourTurn && <span>{minefield?.canDig ? text.digOrAct : text.act}</span>}
            </p>
            <p class="muted">{last && sentenceFor(duel, last)}</p>
          </div>
          {toAct !== null && (
            <p class="muted small duel-count">
              <span>{text.turnOf(duel.turn, duel.turns)}</span>{" "}
              {minefield && <span>{text.minesLeft(minefield.minesLeft)}</span>}
            </p>
          )}
          {toAct === null && (match.ownSeat !== null || rematchId) && (
            <Button look="primary" icon={icons.again} onClick={onRematch}>
              {rematchId ? text.toRematch : text.rematch}
            </Button>
          )}
        </div>
        <Field
          duel={duel}
          waiting={waiting}
          enabled={enabled}
          onDig={({ row, column }) => play({ action: "dig", row, column })}
        />
        <Actions
          offers={fighters[seat ?? toAct ?? 0].actions}
          enabled={enabled}
          onAct={(action) => play({ action })}
        />
        <Log duel={duel} />
      </div>
      <Tools match={match} duel={duel} seat={seat} inviting={inviting} />
      <Rules minefield={minefield !== null} />
    </Shell>
  );
}
