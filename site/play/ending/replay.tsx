import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Game } from "../../../core/contract/types";
import { clamp } from "../../board/dom";
import { positionAddress } from "../../import/position-address";
import { commonText } from "../../text";
import { locale } from "../../text/catalogue";
import { percent, timeOf } from "../../text/figures";
import { paragraphOf } from "../../text/lists";
import { placeOf } from "../../text/place";
import { Button } from "../../ui/button";
import { isPhone } from "../../ui/device";
import { icons } from "../../ui/icons";
import type { Trail } from "../../store/saved-game";
import type { EndingProps } from "./ending";
import { FewestBoard } from "./speed/fewest-board";
import { momentOf } from "./speed/habit";
import "./speed/speed.css";
import { speedText } from "./speed/text";
import type { ClickReview } from "./speed/use-clicks";
import { describeWaste, notesOfWaste } from "./speed/waste-notes";
import { frameAt, isGamble, type Step } from "./story";
import { endingText } from "./text";
import { Legend, Timeline } from "./timeline";
import { countAt, extended, timesOf } from "./timing";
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
  clicks: ClickReview | null;
  /** It waits after this many moves, where it would play from the start. */
  from: number | undefined;
}

const NO_CLICKS: ClickReview = { waste: [], fewest: null };

function describe(step: Step | undefined, player = step?.player): string {
  const text = endingText();
  if (!step) return text.beginning;
  const { action, judgement } = step;
  const verdict = judgement && text.verdicts[judgement.verdict];
  const risk =
    isGamble(step) && commonText().risk({ percent: percent(judgement?.mineProbability ?? 0) });
  const move = text.move({ action: text.actions[action] ?? action, place: placeOf(step) });
  return [player, move, verdict, risk].filter(Boolean).join(" · ");
}

/** The game again, in its own time. */
export function Replay(props: ReplayProps) {
  const { game, steps, trail, player, from, onFrame, onPlayOn } = props;
  const { waste, fewest } = props.clicks ?? NO_CLICKS;
  const text = endingText();
  const controls = useRef<HTMLDivElement>(null);
  const [isComparing, setComparing] = useState(false);
  const rival = isComparing ? fewest : null;
  // The two go click for click, and after a loss the fewest play on to their end.
  const times = useMemo(() => extended(timesOf(steps), rival?.moves.length ?? 0), [steps, rival]);
  const endMs = times.at(-1) ?? 0;
  const timeAfter = (count: number) => times[clamp(count, 0, times.length) - 1] ?? 0;
  const startMs = from === undefined ? undefined : timeAfter(from);
  const { atMs, isRunning, speed, setSpeed, seek, toggle } = usePlayback(endMs, startMs);
  const count = countAt(times, atMs);
  const shown = Math.min(count, steps.length);
  const wasted = isRunning ? [] : waste.filter((each) => momentOf(each) === count);
  const nextWaste = waste.find((each) => momentOf(each) > count);
  const clockMs = Math.min(atMs, steps[shown]?.atMs ?? game.elapsedMs);
  const frame = useMemo(() => frameAt(game, steps, shown), [steps, shown]);
  const nextGamble = steps.findIndex((step, place) => place >= shown && isGamble(step));
  const seekMove = (moves: number) => seek(timeAfter(moves));
  useTrail(trail, game, atMs);
  useLayoutEffect(() => {
    const notes = [...frame.notes, ...wasted.flatMap(notesOfWaste)];
    const beside = rival && <FewestBoard game={game} fewest={rival} clicks={count} />;
    onFrame({ ...frame, notes, beside, elapsedMs: clockMs });
  }, [frame, count, rival, wasted[0], Math.floor(clockMs / 1000)]);
  useEffect(() => {
    if (!isPhone.value) controls.current?.scrollIntoView({ block: "nearest" });
  }, []);

  function stepByKey(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    seekMove(count + step);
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
        <Timeline steps={steps} times={times} waste={waste} />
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
        <Button icon={icons.back} label={text.previous} onClick={() => seekMove(count - 1)} />
        <Button
          look="primary"
          icon={isRunning ? icons.pause : icons.play}
          label={isRunning ? text.stop : text.run}
          onClick={toggle}
        />
        <Button icon={icons.forward} label={text.next} onClick={() => seekMove(count + 1)} />
        <select
          class="input"
          aria-label={text.speed}
          value={speed}
          onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each.toLocaleString(locale())}×
            </option>
          ))}
        </select>
        {steps.some(isGamble) && (
          <Button disabled={nextGamble < 0} onClick={() => seekMove(nextGamble + 1)}>
            {text.nextGuess}
          </Button>
        )}
        {waste.length > 0 && (
          <Button disabled={!nextWaste} onClick={() => nextWaste && seekMove(momentOf(nextWaste))}>
            {speedText().nextWaste}
          </Button>
        )}
        <span class="replay-count muted">
          {timeOf(clockMs)} · {shown}/{steps.length}
        </span>
        {wasted.length > 0 ? (
          <p class="replay-step waste">{paragraphOf([...new Set(wasted.map(describeWaste))])}</p>
        ) : (
          <p class="replay-step">{describe(steps[shown - 1], player || undefined)}</p>
        )}
      </div>
      <div class="cluster replay-foot small">
        <Legend steps={steps} times={times} waste={waste} />
        {fewest && (
          <button
            type="button"
            class="link"
            aria-pressed={isComparing}
            onClick={() => setComparing(!isComparing)}
          >
            {speedText().compare({ clicks: fewest.moves.length })}
          </button>
        )}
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
