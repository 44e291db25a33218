import { useState } from "preact/hooks";
import { LEVEL_NAMES } from "../../../../worker/contract/levels";
import { api } from "../../../client/http";
import { forgetKey, keptKey } from "../../../client/keys";
import { commonText, problemText } from "../../../text";
import { seconds } from "../../../text/figures";
import { language } from "../../../text/language";
import { Button } from "../../../ui/button";
import { useStore } from "../../../ui/hooks";
import { icons } from "../../../ui/icons";
import { forgetGame, recentGames, recordOf, type RecentGame } from "../history";
import { levelOf } from "../rules";
import { dialogText } from "./text";

function Records() {
  const text = dialogText().games;
  const common = commonText();
  return (
    <table class="records">
      <thead>
        <tr>
          <td />
          <th scope="col">{text.classic}</th>
          <th scope="col">{common.noGuess}</th>
        </tr>
      </thead>
      <tbody>
        {LEVEL_NAMES.map((level) => (
          <tr key={level}>
            <th scope="row">{common.levels[level]}</th>
            {[recordOf(level, false), recordOf(level, true)].map(
              ({ played, won, bestMs }, place) => (
                <td key={place}>
                  <strong>{bestMs === null ? "–" : common.seconds(seconds(bestMs))}</strong>
                  {played > 0 && (
                    <div class="muted small">
                      {text.winRate(won, played, Math.round((100 * won) / played))}
                    </div>
                  )}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function RecentRow({ game }: { game: RecentGame }) {
  const text = dialogText().games;
  const common = commonText();
  const [asking, setAsking] = useState(false);
  const [failure, setFailure] = useState("");
  const { id, created, status } = game;
  const level = levelOf(game);
  const name =
    level === "custom" ? common.size(game.width, game.height, game.mines) : common.levels[level];
  const when = new Date(game.playedAt).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });

  async function remove() {
    const answer = created
      ? await api(`games/${id}`, { method: "DELETE", key: keptKey(id) })
      : null;
    if (answer?.ok === false && answer.problem.code !== "not_found") {
      return setFailure(problemText(answer.problem));
    }
    forgetGame(id);
    if (created) forgetKey(id);
  }

  return (
    <li>
      <a href={`/g/${id}`}>
        <strong>{game.noGuess ? `${name} · ${common.noGuess}` : name}</strong>
        <span class="muted small">
          <span class={status}>{text.statuses[status]}</span>
          {status === "won" && ` ${common.seconds(seconds(game.elapsedMs))}`} · {when}
        </span>
      </a>
      {!asking && (
        <Button
          look="quiet"
          icon={icons.close}
          label={text.remove}
          onClick={created ? () => setAsking(true) : remove}
        />
      )}
      {asking && (
        <div class="cluster">
          <Button onClick={() => setAsking(false)}>{common.cancel}</Button>
          <button
            type="button"
            class="button danger"
            ref={(button) => button?.focus()}
            onClick={remove}
          >
            {text.deleteForAll}
          </button>
        </div>
      )}
      {failure && (
        <p class="error small" role="alert">
          {failure}
        </p>
      )}
    </li>
  );
}

export function MyGames() {
  const text = dialogText().games;
  const games = useStore(recentGames);
  return (
    <>
      <h3>{text.records}</h3>
      <Records />
      <p class="muted small">{text.whatCounts}</p>
      <h3>{text.recent}</h3>
      {games.length === 0 ? (
        <p class="muted">{text.none}</p>
      ) : (
        <ul class="recent">
          {games.map((game) => (
            <RecentRow key={game.id} game={game} />
          ))}
        </ul>
      )}
    </>
  );
}
