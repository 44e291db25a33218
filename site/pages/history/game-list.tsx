import { useState } from "preact/hooks";
import { isDecided } from "../../history/statistics";
import type { Summary } from "../../history/summary";
import { commonText } from "../../text";
import { language } from "../../text/language";
import { Button } from "../../ui/button";
import { efficiencyText, pathOf, speedText, timeText } from "./figures";
import { boardName } from "./filters";
import { boardIn, levelIn } from "./selection";
import { historyText } from "./text";

const GAMES_A_PAGE = 40;

function namesOf(game: Summary): string[] {
  const [text, common, level, board] = [historyText(), commonText(), levelIn(game), boardIn(game)];
  const { size, kind, name, noFlags } = game;
  const sized =
    size &&
    level &&
    (level === "custom" ? common.size(size.width, size.height, size.mines) : common.levels[level]);
  const names = [
    text.kindOfOne[kind],
    sized,
    board && board !== "classic" && boardName(board),
    name,
    noFlags && game.status === "won" && text.noFlags,
  ];
  return names.filter((each) => typeof each === "string" && each !== "") as string[];
}

function Row({ game, dates }: { game: Summary; dates: Intl.DateTimeFormat }) {
  const text = historyText();
  const [first, ...rest] = namesOf(game);
  const { status, threeBV, solvedThreeBV } = game;
  return (
    <tr>
      <th scope="row">
        <a href={pathOf(game)}>{first}</a> <bdi class="muted small">{rest.join(" · ")}</bdi>
      </th>
      <td data-status={status}>
        {Object.hasOwn(text.statuses, status) ? text.statuses[status] : status}
      </td>
      <td>{timeText(isDecided(game) ? game.elapsedMs : null)}</td>
      <td class="optional">
        {solvedThreeBV === threeBV ? (threeBV ?? "–") : `${solvedThreeBV}/${threeBV}`}
      </td>
      <td>{speedText(game)}</td>
      <td class="optional">{efficiencyText(game)}</td>
      <td class="muted small">{dates.format(game.at)}</td>
    </tr>
  );
}

export function GameList({ games }: { games: readonly Summary[] }) {
  const text = historyText();
  const [count, setCount] = useState(GAMES_A_PAGE);
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "short", timeStyle: "short" });
  const { game, result, time, threeBV, when } = text.columns;
  return (
    <section class="card stack" aria-labelledby="games">
      <div class="cluster heading">
        <h2 id="games">{text.list}</h2>
        <span class="muted" role="status">
          {text.games(games.length)}
        </span>
      </div>
      {games.length === 0 ? (
        <p class="muted">{text.noMatch}</p>
      ) : (
        <div class="table-scroller" tabIndex={0}>
          <table aria-labelledby="games">
            <thead>
              <tr>
                {[game, result, time, threeBV, text.speed, text.efficiency, when].map((name) => (
                  <th
                    key={name}
                    scope="col"
                    class={name === threeBV || name === text.efficiency ? "optional" : ""}
                  >
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {games.slice(0, count).map((each) => (
                <Row key={each.id} game={each} dates={dates} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {games.length > count && (
        <Button onClick={() => setCount(count + 5 * GAMES_A_PAGE)}>{text.more}</Button>
      )}
    </section>
  );
}
