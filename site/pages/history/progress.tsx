import { useMemo } from "preact/hooks";
import type { Played } from "../../../core/player/facts";
import { LAST_GAMES, winRates } from "../../../core/player/insights";
import { levelIn, setsRecords, speedOf } from "../../../core/player/played";
import { commonText } from "../../text";
import { Chart } from "./chart";
import { historyText } from "./text";

type Point = readonly [number, number];

/** Times of different levels do not compare, so the charts are of the one played most of late. */
function usualLevelIn(games: readonly Played[]) {
  const levels = games.slice(-LAST_GAMES).map(levelIn);
  const countOf = (level: unknown) => levels.filter((each) => each === level).length;
  return [...new Set(levels)].sort((one, other) => countOf(other) - countOf(one))[0];
}

function seriesOf(games: readonly Played[]) {
  const counted = games.filter(setsRecords);
  const level = usualLevelIn(counted);
  const decided = counted.filter((game) => levelIn(game) === level);
  const ofWins = (figureOf: (game: Played) => number | undefined) =>
    decided.flatMap((game, place): Point[] => {
      const figure = game.status === "won" ? figureOf(game) : undefined;
      return figure === undefined ? [] : [[place + 1, figure]];
    });
  const winRate = winRates(decided).map((rate, place): Point => [place + 1, 100 * rate]);
  return {
    level,
    time: ofWins(({ elapsedMs }) => elapsedMs && elapsedMs / 1000),
    speed: ofWins(speedOf),
    winRate,
  };
}

export function Progress({ games }: { games: readonly Played[] }) {
  const text = historyText();
  const series = useMemo(() => seriesOf(games), [games]);
  if (!series.level || series.winRate.length < 2) return null;
  return (
    <section class="card stack" aria-labelledby="progress">
      <div class="cluster heading">
        <h2 id="progress">{text.progress}</h2>
        <span class="muted">{text.chartsFor(commonText().levels[series.level])}</span>
      </div>
      <div class="charts">
        {(["time", "speed", "winRate"] as const).map(
          (name) =>
            series[name].length > 1 && (
              <Chart
                key={name}
                name={text.charts[name]}
                points={series[name]}
                scattered={name !== "winRate"}
              />
            ),
        )}
      </div>
    </section>
  );
}
