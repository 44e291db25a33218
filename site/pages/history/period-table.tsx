import { useState } from "preact/hooks";
import { fastestIn, meanIn } from "../../../core/player/form";
import { isWon } from "../../../core/player/played";
import { dateFormat } from "../../text/dates";
import { Button } from "../../ui/button";
import { figureText, pathOf, timeText } from "./figures";
import type { Period, Unit } from "./periods";
import { historyText } from "./text";

const ROWS_A_PAGE = 6;
const FORMATS: Record<Unit, Intl.DateTimeFormatOptions> = {
  week: { dateStyle: "medium" },
  month: { year: "numeric", month: "long" },
};

function Row({ name, games }: { name: string; games: Period["games"] }) {
  const [fastest] = fastestIn(games, 1);
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{historyText().wonOf({ won: games.filter(isWon).length, played: games.length })}</td>
      <td>{fastest ? <a href={pathOf(fastest)}>{timeText(fastest.elapsedMs)}</a> : "–"}</td>
      {(["time", "speed", "efficiency"] as const).map((figure) => (
        <td key={figure} class={figure === "time" ? "" : "optional"}>
          {figureText(figure, meanIn(games, figure))}
        </td>
      ))}
    </tr>
  );
}

/** The latest first. */
export function PeriodTable({ periods, unit }: { periods: readonly Period[]; unit: Unit }) {
  const text = historyText();
  const [count, setCount] = useState(ROWS_A_PAGE);
  const dates = dateFormat(FORMATS[unit]);
  const columns = [text.periods[unit], text.won, text.bestTime, text.meanTime];
  return (
    <>
      <div class="table-scroller" tabIndex={0}>
        <table aria-label={text.by[unit]}>
          <thead>
            <tr>
              {[...columns, text.speed, text.efficiency].map((name) => (
                <th key={name} scope="col" class={columns.includes(name) ? "" : "optional"}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {periods
              .slice(-count)
              .reverse()
              .map(({ start, games }) => (
                <Row key={start} name={dates.format(start)} games={games} />
              ))}
          </tbody>
        </table>
      </div>
      {periods.length > count && (
        <Button onClick={() => setCount(count + 4 * ROWS_A_PAGE)}>{text.earlier}</Button>
      )}
    </>
  );
}
