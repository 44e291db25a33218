import type { ComponentChildren } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import { settings } from "../store/settings";
import { Icon, icons } from "../ui/icons";
import { playText } from "./text";

function Gauge(props: { icon: string; role: "group" | "timer"; label: string; figure: number }) {
  return (
    <div class="gauge" role={props.role} aria-label={props.label}>
      <Icon path={props.icon} />
      <span class="digits">
        {Array.from(String(props.figure).replace("-", "−"), (digit, place) => (
          <span key={place} style={{ "--digit": digit === "−" ? "10" : digit }}>
            {digit}
          </span>
        ))}
      </span>
    </div>
  );
}

/** It reads the time rather than counting ticks, so it can neither drift nor run double. */
function RunningClock({ startedAt, now }: { startedAt: number; now(): number }) {
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  const elapsedMs = Math.max(0, now() - startedAt);
  useEffect(() => {
    const timer = setTimeout(() => tick(), 1000 - (elapsedMs % 1000));
    return () => clearTimeout(timer);
  });
  return <Clock elapsedMs={elapsedMs} />;
}

function Clock({ elapsedMs }: { elapsedMs: number }) {
  const figure = Math.floor(elapsedMs / 1000);
  return <Gauge icon={icons.clock} role="timer" label={playText().clock} figure={figure} />;
}

interface GaugesProps {
  minesLeft: number;
  /** Left out where one mine ends the game, or no number of them does. */
  livesLeft?: number | undefined;
  elapsedMs: number;
  /** Null while the clock stands still. */
  startedAt: number | null;
  /** The time that `startedAt` goes by. */
  now?: () => number;
  children: ComponentChildren;
}

export function Gauges(props: GaugesProps) {
  const { minesLeft, livesLeft, elapsedMs, startedAt, now, children } = props;
  return (
    <div class="gauges">
      <div class="counters">
        <Gauge icon={icons.mine} role="group" label={playText().minesLeft} figure={minesLeft} />
        {livesLeft !== undefined && (
          <Gauge
            key={livesLeft}
            icon={icons.heart}
            role="group"
            label={playText().livesLeft}
            figure={livesLeft}
          />
        )}
      </div>
      <div class="middle">{children}</div>
      {!settings.value.showClock ? null : startedAt === null || !now ? (
        <Clock elapsedMs={elapsedMs} />
      ) : (
        <RunningClock startedAt={startedAt} now={now} />
      )}
    </div>
  );
}
