import { useState } from "preact/hooks";
import { LEVEL_NAMES } from "../../../../core/contract/levels";
import { type Grade, GRADES } from "../../../../core/contract/words";
import { settings } from "../../../store/settings";
import { commonText, problemText } from "../../../text";
import { seconds } from "../../../text/figures";
import { language } from "../../../text/language";
import { Button } from "../../../ui/button";
import { Segments } from "../../../ui/choices";
import { Confirm } from "../../../ui/dialog";
import { Icon, icons } from "../../../ui/icons";
import { forgetGame, recentGames, type RecentGame } from "../recent";
import { recordOf } from "../records";
import { deleteForEveryone } from "../removal";
import { levelOf } from "../rules";
import { dialogText } from "./text";

interface MyGamesProps {
  onDeleted(id: string): void;
}

function Records({ grade }: { grade: Grade | null }) {
  const text = dialogText().games;
  const common = commonText();
  return (
    <table class="records">
      <thead>
        <tr>
          <td />
          <th scope="col">{text.classic}</th>
          <th scope="col">
            {grade ? `${common.noGuess} · ${common.grades[grade]}` : common.noGuess}
          </th>
        </tr>
      </thead>
      <tbody>
        {LEVEL_NAMES.map((level) => (
          <tr key={level}>
            <th scope="row">{common.levels[level]}</th>
            {[recordOf(level, false), recordOf(level, true, grade)].map(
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

function RecentRow({ game, onDeleted }: { game: RecentGame } & MyGamesProps) {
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
    const problem = await deleteForEveryone(id);
    if (problem) setFailure(problemText(problem));
    else onDeleted(id);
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
      <Button
        look="quiet"
        icon={icons.close}
        label={text.remove}
        onClick={({ detail }) => detail < 2 && (created ? setAsking(true) : forgetGame(id))}
      />
      {asking && (
        <Confirm
          title={text.deleteTitle}
          action={text.deleteForAll}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          {text.deleteCost}
        </Confirm>
      )}
      {failure && (
        <p class="error small" role="alert">
          {failure}
        </p>
      )}
    </li>
  );
}

export function MyGames({ onDeleted }: MyGamesProps) {
  const [grade, setGrade] = useState(settings.value.grade);
  const text = dialogText().games;
  const games = recentGames.value;
  return (
    <>
      <a class="button" href="/history">
        <Icon path={icons.chart} />
        {text.all}
      </a>
      <h3>{text.records}</h3>
      <Records grade={grade === "any" ? null : grade} />
      <Segments
        label={dialogText().noGuess.grade}
        options={(["any", ...GRADES] as const).map((each) => [each, commonText().grades[each]])}
        chosen={grade}
        onChoose={setGrade}
      />
      <p class="muted small">{text.whatCounts}</p>
      <h3>{text.recent}</h3>
      {games.length === 0 ? (
        <p class="muted">{text.none}</p>
      ) : (
        <ul class="recent">
          {games.map((game) => (
            <RecentRow key={game.id} game={game} onDeleted={onDeleted} />
          ))}
        </ul>
      )}
    </>
  );
}
