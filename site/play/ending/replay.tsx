import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Game } from "../../../core/contract/types";
import { clamp } from "../../board/dom";
import { positionAddress } from "../../import/position-address";
import { commonText } from "../../text";
import { percent, seconds } from "../../text/figures";
import { placeOf } from "../../text/place";
import { Button } from "../../ui/button";
import { isPhone } from "../../ui/device";
import { icons } from "../../ui/icons";
import type { Trail } from "../session/trail";
import type { EndingProps } from "./ending";
import { frameAt, isGamble, type Step } from "./story";
import { endingText } from "./text";
import { Legend, Timeline } from "./timeline";
import { countAt, timesOf } from "./timing";
import { usePlayback } from "./use-playback";
import { useTrail } from "./use-trail";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

interface ReplayProps extends Pick<EndingProps, "onFrame" | "onPlayOn"> {
  game: Game;
  steps: readonly Step[];
  trail: Trail;
  /** The name in an imported file. */
  player: string | undefined;
}

function describe(step: Step | undefined, player = step?.player): string {
  const text = endingText();
  if (!step) return text.beginning;
  const { action, judgement } = step;
  const verdict = judgement && text.verdicts[judgement.verdict];
  const risk = isGamble(step) && commonText().risk(percent(judgement?.mineProbability ?? 0));
  const move = text.move(text.actions[action] ?? action, placeOf(step));
  return [player, move, verdict, risk].filter(Boolean).join(" · ");
}

/** The game again, in its own time. */
export function Replay({ game, steps, trail, player, onFrame, onPlayOn }: ReplayProps) {
  const text = endingText();
  const controls = useRef<HTMLDivElement>(null);
  const times = useMemo(() => timesOf(steps), [steps]);
  const endMs = times.at(-1) ?? 0;
  const { atMs, isRunning, speed, setSpeed, seek, toggle } = usePlayback(endMs);
  const shown = countAt(times, atMs);
  const clockMs = Math.min(atMs, steps[shown]?.atMs ?? game.elapsedMs);
  const frame = useMemo(() => frameAt(game, steps, shown), [steps, shown]);
  const nextGamble = steps.findIndex((step, place) => place >= shown && isGamble(step));
  const seekMove = (count: number) => seek(times[clamp(count, 0, steps.length) - 1] ?? 0);
  useTrail(trail, game, atMs);
  useLayoutEffect(
    () => onFrame({ ...frame, elapsedMs: clockMs }),
    [frame, Math.floor(clockMs / 1000)],
  );
  useEffect(() => {
    if (!isPhone.value) controls.current?.scrollIntoView({ block: "nearest" });
  }, []);

  function stepByKey(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    seekMove(shown + step);
  }

  // The last move ends the game, so the last moment that can be played on is the one before it.
  const inPlay = Math.min(shown, steps.length - 1);
  const position = useMemo(
    () => positionAddress({ mines: game.mines, board: [...frameAt(game, steps, inPlay).rows] }),
    [inPlay],
  );
  return (
    <div class="replay" role="group" aria-label={text.replay}>
      <div class="scrubber">
        <Timeline steps={steps} times={times} />
        <input
          type="range"
          min={0}
          max={endMs}
          value={Math.floor(atMs)}
          aria-label={text.scrubber}
          aria-valuetext={`${shown}/${steps.length}: ${describe(steps[shown - 1])}`}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
          onKeyDown={stepByKey}
        />
      </div>
      <div ref={controls} class="cluster">
        <Button icon={icons.back} label={text.previous} onClick={() => seekMove(shown - 1)} />
        <Button
          look="primary"
          icon={isRunning ? icons.pause : icons.play}
          label={isRunning ? text.stop : text.run}
          onClick={toggle}
        />
        <Button icon={icons.forward} label={text.next} onClick={() => seekMove(shown + 1)} />
        <select
          class="input"
          aria-label={text.speed}
          value={speed}
          onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
        <Button disabled={nextGamble < 0} onClick={() => seekMove(nextGamble + 1)}>
          {text.nextGuess}
        </Button>
        <span class="replay-count muted">
          {commonText().seconds(seconds(clockMs))} · {shown}/{steps.length}
        </span>
        <p class="replay-step">{describe(steps[shown - 1], player || undefined)}</p>
      </div>
      <div class="cluster replay-foot small">
        <Legend steps={steps} times={times} />
        <a href={position}>{text.asPosition}</a>
        {onPlayOn && (
          <button type="button" class="link" onClick={() => onPlayOn(steps.slice(0, inPlay))}>
            {text.playOn}
          </button>
        )}
      </div>
    </div>
  );
}
