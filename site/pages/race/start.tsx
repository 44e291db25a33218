import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DealtEntry } from "../../../core/engine/game/sync";
import { api } from "../../browser";
import { settings } from "../../store/settings";
import { commonText } from "../../text";
import { problemText } from "../../text/problems";
import { Button } from "../../ui/button";
import { Icon, icons } from "../../ui/icons";
import { NameField } from "../../ui/name-field";
import { announce } from "../../ui/notices";
import { dropTicket, ticketFor } from "./entries";
import { raceText } from "./text";

const COUNT_FROM = 3;
const COUNT_MS = 800;

interface StartProps {
  raceId: string;
  /** Whoever has seen the board can only practise on it. */
  practice: boolean;
  /** Whether the last entry was taken off the standings. */
  isRemoved: boolean;
  onEntered(entry: DealtEntry, practice: boolean): void;
}

/** The name, and a countdown. The entry is made at its end, since its clock runs from then. */
export function Start({ raceId, practice, isRemoved, onEntered }: StartProps) {
  const text = raceText();
  const [count, setCount] = useState<number | null>(null);
  const [fault, setFault] = useState("");
  const card = useRef<HTMLDivElement>(null);
  const hasBegun = useRef(false);
  const about = practice ? text.aboutPractice : text.howToStart;
  const isCounting = count !== null;

  async function enter() {
    const body = { name: settings.value.name, practice };
    const answer = await api.dealEntry({ id: raceId }, body, ticketFor(raceId));
    if (answer.ok) return onEntered(answer.value, practice);
    // The ticket's entry was removed before its answer ever arrived.
    if (answer.refusal.code === "not_found") dropTicket(raceId);
    setFault(problemText(answer.refusal));
    setCount(null);
  }

  useEffect(() => {
    if (count === null) return undefined;
    announce(count > 0 ? String(count) : text.go);
    if (count === 0) return void enter();
    const timer = setTimeout(() => setCount(count - 1), COUNT_MS);
    return () => clearTimeout(timer);
  }, [count]);

  // The form and the countdown take each other's place, and the keyboard must not be left behind.
  useLayoutEffect(() => {
    hasBegun.current ||= isCounting;
    if (hasBegun.current) card.current?.querySelector<HTMLElement>("input, button")?.focus();
  }, [isCounting]);

  function begin(event: Event) {
    event.preventDefault();
    ticketFor(raceId);
    // If only the answer was lost, the entry is there and its clock is running.
    setCount(fault ? 0 : COUNT_FROM);
    setFault("");
  }

  if (isCounting) {
    return (
      <div ref={card} class="card stack gate countdown">
        <p key={count} aria-hidden="true">
          {count > 0 ? count : text.go}
        </p>
        <Button disabled={count === 0} onClick={() => setCount(null)}>
          {commonText().cancel}
        </Button>
      </div>
    );
  }
  return (
    <div ref={card} class="card gate">
      <form class="stack" onSubmit={begin}>
        <NameField required />
        <button class="button primary large">
          <Icon path={icons.play} />
          {text.start}
        </button>
        {fault ? (
          <p class="error small" role="alert">
            {fault}
          </p>
        ) : (
          <p class="muted small">{isRemoved ? text.removed : about}</p>
        )}
      </form>
    </div>
  );
}
