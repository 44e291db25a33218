import { useEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../board/dom";
import { commonText } from "../../text";
import { percent } from "../../text/figures";
import { placeOf } from "../../text/place";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import { isGamble, type Step } from "./story";
import { endingText } from "./text";
import { Legend, Timeline } from "./timeline";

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
  const move = text.move(text.actions[action] ?? action, placeOf(step));
  return [player, move, verdict, risk].filter(Boolean).join(" · ");
}

export function Replay({ steps, shown, onShow }: ReplayProps) {
  const text = endingText();
  const panel = useRef<HTMLDivElement>(null);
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

  useEffect(() => void panel.current?.scrollIntoView({ block: "nearest" }), []);

  function seek(count: number) {
    setRunning(false);
    onShow(clamp(count, 0, steps.length));
  }

  function run() {
    if (!next) onShow(0);
    setRunning(!running);
  }

  return (
    <div ref={panel} class="replay" role="group" aria-label={text.replay}>
      <div class="scrubber">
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
      </div>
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
        <p class="replay-step">{describe(current)}</p>
      </div>
      <Legend steps={steps} />
    </div>
  );
}
