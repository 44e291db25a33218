import { GRADES } from "../../../../core/contract/words";
import { changeSettings, settings } from "../../../store/settings";
import type { GameSession } from "../../../play/session/session";
import { commonText } from "../../../text";
import type { StartGame } from "../level-bar";
import { boardAfter, rulesFor } from "../rules";
import { dialogText } from "./text";
import { useLayingCheck } from "./use-laying-check";

interface NoGuessProps {
  session: GameSession;
  onStart: StartGame;
  onDone(): void;
}

/** What no-guess means, and the choice of a grade. */
export function NoGuess({ session, onStart, onDone }: NoGuessProps) {
  const text = dialogText().noGuess;
  const game = session.game.value;
  const laying = useLayingCheck();

  function choose(grade: typeof settings.value.grade) {
    const rules = { ...rulesFor(boardAfter(game), true), grade: grade === "any" ? null : grade };
    void laying.check(rules, () => {
      onDone();
      onStart(rules, () => changeSettings({ noGuess: true, grade }));
    });
  }

  return (
    <>
      <p>{text.about}</p>
      <div class="grades" role="group" aria-label={text.grade}>
        {(["any", ...GRADES] as const).map((grade) => (
          <button
            key={grade}
            type="button"
            class="button"
            aria-pressed={game.noGuess && grade === (game.grade ?? "any")}
            onClick={() => choose(grade)}
          >
            <b>{commonText().grades[grade]}</b> <span>{text.grades[grade]}</span>
          </button>
        ))}
      </div>
      <p class={laying.fault ? "error small" : "muted small"} aria-live="polite">
        {laying.isBusy ? text.trying : laying.fault}
      </p>
    </>
  );
}
