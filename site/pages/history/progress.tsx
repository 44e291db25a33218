import { useMemo } from "preact/hooks";
import type { Played } from "../../../core/player/facts";
import { FIGURE_NAMES } from "../../../core/player/form";
import { LAST_GAMES } from "../../../core/player/insights";
import { levelIn, setsRecords } from "../../../core/player/played";
import { byRecord } from "../../../core/player/records";
import { commonText } from "../../text";
import { language } from "../../text/catalogue";
import { Segments } from "../../ui/choices";
import { Changes } from "./changes";
import { Chart } from "./chart";
import { boardName } from "./naming";
import { PeriodTable } from "./period-table";
import { periodsOf } from "./periods";
import { boardIn, type Selection, UNITS } from "./selection";
import { seriesByGame, seriesByPeriod } from "./series";
import { historyText } from "./text";
import { TopTen } from "./top-ten";

/** With fewer, the charts go game by game unless they are told otherwise. */
const LEAST_WEEKS = 3;

/** Times of different boards do not compare, so all this is of the one played most of late. */
function usualGamesIn(games: readonly Played[]): Played[] {
  const counted = games.filter(setsRecords);
  const [usual] = [...byRecord(counted.slice(-LAST_GAMES))].sort(
    ([, one], [, other]) => other.length - one.length,
  );
  return (usual && byRecord(counted).get(usual[0])) ?? [];
}

interface ProgressProps {
  games: readonly Played[];
  by: Selection["by"];
  onBy(by: Selection["by"]): void;
}

export function Progress(props: ProgressProps) {
  const text = historyText();
  const games = useMemo(() => usualGamesIn(props.games), [props.games]);
  const unit = props.by === "month" ? "month" : "week";
  const periods = useMemo(() => periodsOf(games, unit), [games, unit]);
  const by = props.by || (periods.length < LEAST_WEEKS ? "game" : "week");
  const charts = useMemo(
    () =>
      FIGURE_NAMES.map((figure) => ({
        figure,
        series: by === "game" ? seriesByGame(games, figure) : seriesByPeriod(periods, figure),
      })).filter(({ series }) => series.places.length > 1),
    [periods, by, language()],
  );
  const [first, second] = games;
  if (!first || !second) return null;
  const name = `${commonText().levels[levelIn(first)!]} · ${boardName(boardIn(first)!)}`;
  return (
    <>
      <section class="card stack" aria-labelledby="progress">
        <div class="cluster heading">
          <h2 id="progress">{text.progress}</h2>
          <span class="muted">{name}</span>
          <Segments
            label={text.progress}
            options={UNITS.map((each) => [each, text.by[each]] as const)}
            chosen={by}
            onChoose={props.onBy}
          />
        </div>
        <div class="charts">
          {charts.map(({ figure, series }) => (
            <Chart key={figure} name={text.charts[figure]} series={series} by={by} />
          ))}
        </div>
        <PeriodTable periods={periods} unit={unit} />
      </section>
      <div class="insights form">
        <Changes games={games} name={name} />
        <TopTen games={games} name={name} />
      </div>
    </>
  );
}
