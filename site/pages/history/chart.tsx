import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { settings } from "../../store/settings";
import { locale } from "../../text/catalogue";
import { dateFormat } from "../../text/dates";
import { decimal } from "../../text/figures";
import type { Unit } from "./periods";
import type { UNITS } from "./selection";
import { MOST_DOTS, type Series } from "./series";
import { historyText } from "./text";

const HEIGHT = 170;
const GAME_STEPS = [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 50_000];
const LABEL_PIXELS = 75;

interface ChartProps {
  name: string;
  series: Series;
  by: (typeof UNITS)[number];
}

/** Labels stand at the starts of periods, as far apart as they need. */
function dateAxis({ places }: Series, unit: Unit): uPlot.Axis {
  const day = unit === "week" ? { day: "numeric" as const } : { year: "numeric" as const };
  const dates = dateFormat({ month: "short", ...day });
  return {
    splits({ width }) {
      const gap = ((places.at(-1)! - places[0]!) * LABEL_PIXELS) / (width - LABEL_PIXELS);
      const shown: number[] = [];
      for (const place of places.toReversed()) {
        if (place <= (shown[0] ?? Infinity) - gap) shown.unshift(place);
      }
      return shown;
    },
    values: (_plot, splits) => splits.map((split) => dates.format(split)),
  };
}

/** A line needs no more points than the chart has pixels. The last is always among them. */
function thinned(values: readonly number[]): number[] {
  const step = Math.ceil(values.length / MOST_DOTS);
  return values.filter((_value, place) => (values.length - 1 - place) % step === 0);
}

export function Chart({ name, series, by }: ChartProps) {
  const text = historyText();
  const holder = useRef<HTMLDivElement>(null);
  const { places, line, dots } = series;

  useLayoutEffect(() => {
    const element = holder.current!;
    // A canvas takes no variables, so the stylesheet puts the theme's colours where they can be read.
    const {
      color,
      borderTopColor: grid,
      outlineColor: accent,
      fontFamily,
    } = getComputedStyle(element);
    const axis = {
      stroke: color,
      font: `11px ${fontFamily}`,
      grid: { stroke: grid, width: 1 },
      ticks: { show: false },
    };
    const scatter = {
      show: dots !== undefined,
      paths: () => null,
      stroke: color,
      points: { show: true, size: by === "game" ? 3 : 6, fill: color },
    };
    const size = () => ({ width: element.clientWidth, height: HEIGHT });
    const plot = new uPlot(
      {
        ...size(),
        padding: [8, 28, 0, 0],
        scales: { x: { time: false } },
        axes: [
          { ...axis, size: 24, ...(by === "game" ? { incrs: GAME_STEPS } : dateAxis(series, by)) },
          {
            ...axis,
            size: 38,
            values: (_plot, splits) => splits.map((split) => split.toLocaleString(locale())),
          },
        ],
        series: [{}, scatter, { stroke: accent, width: 2, points: { show: false } }],
        legend: { show: false },
        cursor: { show: false },
      },
      [thinned(places), thinned((dots ?? line).values), thinned(line.values)],
      element,
    );
    const resizing = new ResizeObserver(() => plot.setSize(size()));
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      plot.destroy();
    };
  }, [series, settings.value.theme]);

  const [first, last] = [line.values[0], line.values.at(-1)].map((value) =>
    value === undefined ? "" : decimal(value),
  );
  return (
    <figure>
      <figcaption class="small">{name}</figcaption>
      <div
        ref={holder}
        class="chart"
        role="img"
        aria-label={text.chartSummary({ name, first: first!, last: last! })}
      />
      <p class="key muted small">
        <span class="line">{line.name}</span>
        {dots && <span class="dots">{dots.name}</span>}
        <span class="across">{by === "game" ? text.gameNumber : text.by[by]}</span>
      </p>
    </figure>
  );
}
