import { useEffect, useMemo, useState } from "preact/hooks";
import { VERDICTS } from "../../../worker/contract/words";
import { clamp } from "../../board/dom";
import { commonText } from "../../text";
import { percent } from "../../text/figures";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import { isGamble, type Step } from "./story";
import { endingText } from "./text";

/** Playback keeps the player's rhythm, but skips long thought and lets a batch be seen. */
const GAP_MS = { least: 80, most: 1200 };

interface ReplayProps {
  steps: readonly Step[];
  shown: number;
  onShow(count: number): void;
}

function describe(step: Step | undefined): string {
  const text = endingText();
  if (!step) return text.beginning;
  const { action, player, judgement } = step;
  const verdict = judgement && text.verdicts[judgement.verdict];
  const risk = isGamble(step) && commonText().risk(percent(judgement?.mineProbability ?? 0));
  const move = text.move(text.actions[action] ?? action, commonText().place(step));
  return [player, move, verdict, risk].filter(Boolean).join(" · ");
}

/** A stroke for each verdict. They differ in height as well as in colour. */
function Timeline({ steps }: { steps: readonly Step[] }) {
  const strokes = useMemo(
    () =>
      VERDICTS.map((verdict) => {
        const height = { forced_guess: 6, needless_guess: 8, blunder: 10 }[verdict as string] ?? 2;
        const path = steps.map(({ judgement }, place) =>
          judgement?.verdict === verdict ? `M${place + 1} 10v-${height}` : "",
        );
        return { verdict, path: path.join("") };
      }).filter(({ path }) => path),
    [steps],
  );
  return (
    <>
      <svg
        class="timeline"
        viewBox={`0 0 ${steps.length} 10`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {strokes.map(({ verdict, path }) => (
          <path key={verdict} class={verdict} d={path} />
        ))}
      </svg>
      <ul class="legend small muted">
        {strokes.map(({ verdict }) => (
          <li key={verdict} class={verdict}>
            {endingText().verdicts[verdict]}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Replay({ steps, shown, onShow }: ReplayProps) {
  const text = endingText();
  const [wantsToRun, setRunning] = useState(true);
  const [current, next] = [steps[shown - 1], steps[shown]];
  const running = wantsToRun && next !== undefined;
  const nextGamble = steps.findIndex((step, place) => place >= shown && isGamble(step));

  useEffect(() => {
    if (!running) return undefined;
    const gap = clamp(next.atMs - (current?.atMs ?? 0), GAP_MS.least, GAP_MS.most);
    const timer = setTimeout(() => onShow(shown + 1), gap);
    return () => clearTimeout(timer);
  }, [running, shown]);

  function seek(count: number) {
    setRunning(false);
    onShow(clamp(count, 0, steps.length));
  }

  function run() {
    if (!next) onShow(0);
    setRunning(!running);
  }

  return (
    <div class="replay" role="group" aria-label={text.replay}>
      <Timeline steps={steps} />
      <input
        type="range"
        min={0}
        max={steps.length}
        value={shown}
        aria-label={text.scrubber}
        aria-valuetext={`${shown}/${steps.length}: ${describe(current)}`}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <div class="cluster">
        <Button icon={icons.back} label={text.previous} onClick={() => seek(shown - 1)} />
        <Button
          look="primary"
          icon={running ? icons.pause : icons.play}
          label={running ? text.stop : text.run}
          onClick={run}
        />
        <Button icon={icons.forward} label={text.next} onClick={() => seek(shown + 1)} />
        <Button disabled={nextGamble < 0} onClick={() => seek(nextGamble + 1)}>
          {text.nextGuess}
        </Button>
        <span class="replay-count muted">
          {shown}/{steps.length}
        </span>
      </div>
      <p class="replay-step">{describe(current)}</p>
    </div>
  );
}
