import { useMemo } from "preact/hooks";
import type { Played } from "../../../core/player/facts";
import { fastestIn } from "../../../core/player/form";
import { dateFormat } from "../../text/dates";
import { efficiencyText, pathOf, speedText, timeText } from "./figures";
import { historyText } from "./text";

export function TopTen({ games, name }: { games: readonly Played[]; name: string }) {
  const text = historyText();
  const fastest = useMemo(() => fastestIn(games, 10), [games]);
  const dates = dateFormat({ dateStyle: "medium" });
  if (fastest.length < 2) return null;
  return (
    <section class="card stack" aria-labelledby="top-ten">
      <div class="cluster heading">
        <h2 id="top-ten">{text.topTen}</h2>
        <span class="muted">{name}</span>
      </div>
      <table aria-labelledby="top-ten">
        <thead>
          <tr>
            {[text.columns.time, text.speed, text.efficiency, text.columns.when].map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fastest.map((game, place) => (
            <tr key={game.id}>
              <th scope="row">
                <span class="muted rank">{place + 1}</span>{" "}
                <a href={pathOf(game)}>{timeText(game.elapsedMs)}</a>
              </th>
              <td>{speedText(game)}</td>
              <td>{efficiencyText(game)}</td>
              <td class="muted small">{dates.format(game.at)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
