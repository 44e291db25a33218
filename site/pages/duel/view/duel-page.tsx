import { useEffect, useRef } from "preact/hooks";
import type { DuelAction } from "../../../../core/contract/types";
import { Button } from "../../../ui/button";
import { Shell } from "../../../ui/shell";
import type { DuelSession } from "../session";
import { Stage } from "../stage/stage";
import { useSounds } from "../stage/use-sounds";
import { duelText } from "../text";
import { headlineOf } from "../wording";
import { Actions } from "./actions";
import { Field } from "./field";
import { FighterCard } from "./fighter";
import { Log } from "./log";
import { Rules } from "./rules";
import { Status } from "./status";
import { NamePrompt, Tools } from "./tools";

interface DuelPageProps {
  session: DuelSession;
  /** Whether the invitation is shown first. */
  inviting: boolean;
  /** Given to whoever came by an invitation that had been used. */
  onTakeSeat: (() => void) | undefined;
  onRematch(): unknown;
}

/** A small screen holds a whole turn only without the site's header. */
function bringIntoView(card: HTMLElement | null): void {
  const { top = 0, bottom = 0 } = card?.querySelector(".duel-turn")?.getBoundingClientRect() ?? {};
  if (top < 0 || bottom > innerHeight) card?.scrollIntoView();
}

export function DuelPage({ session, inviting, onTakeSeat, onRematch }: DuelPageProps) {
  const text = duelText();
  const { ownSeat, playback } = session;
  const [duel, latest] = [playback.shown.value, playback.latest.value];
  const waiting = session.waiting.value;

  // The controls go by the latest state, so that nobody has to sit through the computer's turn.
  const you = session.keys.other?.sameScreen ? null : ownSeat;
  const ourTurn = session.keyOf(latest.toAct) !== undefined;
  const seat = ourTurn ? latest.toAct : ownSeat;
  const enabled = ourTurn && waiting.every(({ action }) => action === "dig");
  const play = (deed: DuelAction) => seat !== null && session.play(seat, deed);

  const kind = duel.minefield ? text.minefield : text.plain;
  const isOver = duel.toAct === null;
  const asksName =
    you !== null && duel.fighters[you].name === null && session.isByLink() && !isOver;

  useSounds(duel, you);

  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const bring = () => !asksName && !onTakeSeat && bringIntoView(card.current);
    const upright = matchMedia("(orientation: portrait)");
    bring();
    upright.addEventListener("change", bring);
    return () => upright.removeEventListener("change", bring);
  }, [asksName, isOver]);

  return (
    <Shell
      title={`${headlineOf(duel, you)} · ${kind}`}
      section="duel"
      connection={session.connection.value}
    >
      <h1 class="visually-hidden">{kind}</h1>
      {ownSeat === null && !onTakeSeat && <p class="muted">{text.watching}</p>}
      {onTakeSeat && (
        <div class="card cluster">
          <p>{text.seatTaken}</p>
          <Button onClick={onTakeSeat}>{text.takeSeat}</Button>
        </div>
      )}
      {asksName && <NamePrompt session={session} />}
      <div ref={card} class={duel.minefield ? "card duel mined" : "card duel"}>
        <div class="duel-turn">
          <div class="duel-scene">
            <FighterCard duel={duel} seat={0} isYou={you === 0} />
            <FighterCard duel={duel} seat={1} isYou={you === 1} />
            <Stage duel={duel} />
          </div>
          <Status session={session} duel={duel} you={you} onRematch={onRematch} />
          <Field
            duel={duel}
            waiting={waiting}
            diggable={enabled && latest.minefield?.canDig === true}
            onDig={({ row, column }) => play({ action: "dig", row, column })}
          />
          <Actions
            duel={duel}
            seat={seat ?? duel.toAct ?? 0}
            enabled={enabled}
            onAct={(action) => play({ action })}
          />
        </div>
        <Log duel={duel} />
      </div>
      <Tools session={session} seat={seat} inviting={inviting} />
      <Rules minefield={duel.minefield !== null} />
    </Shell>
  );
}
