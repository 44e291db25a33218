import { useState } from "preact/hooks";
import type { Played } from "../../../core/player/facts";
import { isDecided } from "../../../core/player/played";
import { dateFormat } from "../../text/dates";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import { Deletion, describe } from "./deletion";
import { efficiencyText, pathOf, speedText, timeText } from "./figures";
import { namesOf, statusName } from "./naming";
import { historyText } from "./text";
import { type Replay, useReplays } from "./use-replays";

const GAMES_A_PAGE = 40;

interface RowProps {
  game: Played;
  dates: Intl.DateTimeFormat;
  replay: Replay;
  onDelete(): void;
}

function Row({ game, dates, replay, onDelete }: RowProps) {
  const [first, ...rest] = namesOf(game);
  if (replay === "gone") rest.push(historyText().replayGone);
  const { status, threeBV, solvedThreeBV } = game;
  return (
    <tr>
      <th scope="row">
        {replay === "gone" ? first : <a href={pathOf(game)}>{first}</a>}
        {replay === "elsewhere" ? " ◦ " : " "}
        <bdi class="muted small">{rest.join(" · ")}</bdi>
      </th>
      <td data-status={status}>{statusName(game)}</td>
      <td>{timeText(isDecided(game) ? game.elapsedMs : null)}</td>
      <td class="optional">
        {solvedThreeBV === threeBV ? (threeBV ?? "–") : `${solvedThreeBV}/${threeBV}`}
      </td>
      <td class="optional">{speedText(game)}</td>
      <td class="optional">{efficiencyText(game)}</td>
      <td class="muted small">{dates.format(game.at)}</td>
      <td class="deletion">
        <Button
          look="quiet"
          icon={icons.close}
          label={historyText().deletion.of({ game: describe(game, dates) })}
          onClick={({ detail }) => detail < 2 && onDelete()}
        />
      </td>
    </tr>
  );
}

export function GameList({ games }: { games: readonly Played[] }) {
  const text = historyText();
  const [count, setCount] = useState(GAMES_A_PAGE);
  const [doomed, setDoomed] = useState<Played | null>(null);
  const replayOf = useReplays(games);
  const shown = games.slice(0, count);
  const dates = dateFormat({ dateStyle: "short", timeStyle: "short" });
  const { game, result, time, threeBV, when } = text.columns;
  return (
    <section class="card stack" aria-labelledby="games">
      <div class="cluster heading">
        <h2 id="games">{text.list}</h2>
        <span class="muted" role="status">
          {text.games({ count: games.length })}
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
                    class={[threeBV, text.speed, text.efficiency].includes(name) ? "optional" : ""}
                  >
                    {name}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>
              {shown.map((each) => (
                <Row
                  key={each.id}
                  game={each}
                  dates={dates}
                  replay={replayOf(each)}
                  onDelete={() => setDoomed(each)}
                />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {shown.some((each) => replayOf(each) === "elsewhere") && (
        <p class="muted small">{text.elsewhere}</p>
      )}
      {games.length > count && (
        <Button onClick={() => setCount(count + 5 * GAMES_A_PAGE)}>{text.more}</Button>
      )}
      {doomed && (
        <Deletion game={doomed} name={describe(doomed, dates)} onClose={() => setDoomed(null)} />
      )}
    </section>
  );
}
