import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { settings } from "../../store/settings";
import { historyText } from "./text";

const HEIGHT = 170;
/** Past this many, single games would be a blur, and only their running mean is drawn. */
const MOST_DOTS = 1500;
const MEAN_OF = 12;

interface ChartProps {
  name: string;
  /** Each game's number, and its figure. */
  points: readonly (readonly [number, number])[];
  /** Draws the games as dots, under the line of their running mean. */
  scattered?: boolean;
}

function runningMean(values: readonly number[]): number[] {
  const width = Math.max(MEAN_OF, Math.round(values.length / 100));
  let sum = 0;
  return values.map(
    (value, place) => (sum += value - (values[place - width] ?? 0)) / Math.min(place + 1, width),
  );
}

/** A line needs no more points than the chart has pixels. The last is always among them. */
function thinned(values: readonly number[]): number[] {
  const step = Math.ceil(values.length / MOST_DOTS);
  return values.filter((_value, place) => (values.length - 1 - place) % step === 0);
}

export function Chart({ name, points, scattered }: ChartProps) {
  const text = historyText();
  const holder = useRef<HTMLDivElement>(null);
  const values = points.map(([, value]) => value);
  const line = scattered ? runningMean(values) : values;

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
    const dots = {
      show: Boolean(scattered) && points.length <= MOST_DOTS,
      paths: () => null,
      stroke: color,
      points: { show: true, size: 3, fill: color },
    };
    const size = () => ({ width: element.clientWidth, height: HEIGHT });
    const plot = new uPlot(
      {
        ...size(),
        scales: { x: { time: false } },
        axes: [
          {
            ...axis,
            size: 24,
            incrs: [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 50_000],
          },
          { ...axis, size: 38 },
        ],
        series: [{}, dots, { stroke: accent, width: 2, points: { show: false } }],
        legend: { show: false },
        cursor: { show: false },
      },
      [thinned(points.map(([number]) => number)), thinned(values), thinned(line)],
      element,
    );
    const resizing = new ResizeObserver(() => plot.setSize(size()));
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      plot.destroy();
    };
  }, [points, settings.value.theme]);

  const [first, last] = [line[0], line.at(-1)].map((value) => value?.toFixed(2) ?? "");
  return (
    <figure>
      <figcaption class="small">{name}</figcaption>
      <div
        ref={holder}
        class="chart"
        role="img"
        aria-label={text.chartSummary(name, first!, last!)}
      />
    </figure>
  );
}
