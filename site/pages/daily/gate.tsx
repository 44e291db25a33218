import { useState } from "preact/hooks";
import { trusted } from "../../../core/contract/result";
import { settingsForLayout } from "../../../core/contract/settings";
import type { Deal } from "../../../core/engine/game/sync";
import type { Course } from "../../../core/engine/race/course";
import { allOf } from "../../../core/player/facts";
import { isWon } from "../../../core/player/played";
import { device, ledger } from "../../browser";
import { beginTry } from "../../daily/tries";
import { timeOf } from "../../text/figures";
import { settings } from "../../store/settings";
import { draftGame } from "../../sync/open-game";
import { problemText } from "../../text/problems";
import { Button } from "../../ui/button";
import { Icon, icons } from "../../ui/icons";
import { dailyText } from "./text";

/** One press. The same key gets the same game, so a second press or a lost answer costs no try. */
export function Start({ raceId, onDealt }: { raceId: string; onDealt(deal: Deal): void }) {
  const text = dailyText();
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState("");
  const isNewcomer = settings.value.isNew && !allOf(ledger.facts, "played").some(isWon);
  async function start() {
    if (isBusy) return;
    setBusy(true);
    const dealt = await beginTry(raceId, onDealt);
    setBusy(false);
    setFault(dealt.ok ? "" : problemText(dealt.refusal));
  }
  return (
    <div class="card stack gate">
      <button type="button" class="button primary large" aria-busy={isBusy} onClick={start}>
        <Icon path={icons.play} />
        {text.start}
      </button>
      {fault && (
        <p class="error small" role="alert">
          {fault}
        </p>
      )}
      <p class="muted small">{text.howToStart}</p>
      {isNewcomer && (
        <a class="small" href="/learn#tutorial">
          {text.newcomer}
        </a>
      )}
    </div>
  );
}

/** A game of one's own on the same board, with its start marked. */
export function Practise({ course }: { course: Course }) {
  async function practise({ detail }: MouseEvent) {
    if (detail > 1) return;
    const { height, width, mines } = course.settings;
    const rules = trusted(settingsForLayout({}, { height, width, mines }));
    const recipe = { settings: rules, layout: course.layout };
    const game = draftGame(device, recipe, { suggestedStart: course.start });
    game.begin();
    await game.save();
    if (game.isSaved.peek()) return location.assign(`/g/${game.replica.id}`);
    await game.report();
    location.assign(`/g/${game.replica.id}#${game.key}`);
  }
  return (
    <Button look="primary" icon={icons.again} onClick={practise}>
      {dailyText().practise}
    </Button>
  );
}

interface ClosedProps {
  course: Course | null | undefined;
  isMissing: boolean;
  /** One's own time, which the ledger keeps after the game is gone. */
  elapsedMs: number | undefined;
}

export function Closed({ course, isMissing, elapsedMs }: ClosedProps) {
  const text = dailyText();
  return (
    <div class="card stack gate">
      <h2>{text.closed}</h2>
      {elapsedMs !== undefined && <p>{text.finishedIn({ time: timeOf(elapsedMs) })}</p>}
      {course && <Practise course={course} />}
      <p class="muted small">{isMissing ? text.notKept : text.aboutPractice}</p>
    </div>
  );
}
