import { LEVEL_NAMES, type Level } from "../../../core/contract/levels";
import { recordsOf } from "../../history/statistics";
import type { Summary } from "../../history/summary";
import { commonText } from "../../text";
import { recordOf } from "../game/records";
import { efficiencyText, pathOf, speedText, timeText } from "./figures";
import { boardName } from "./filters";
import { boardIn, BOARDS, levelIn, type Selection } from "./selection";
import { historyText } from "./text";

type Board = (typeof BOARDS)[number];

/** The best time that was kept before the history began, or that a backup brought. */
const keptBestMs = (level: Level, board: Board) =>
  recordOf(level, board !== "classic", board === "classic" || board === "noGuess" ? null : board)
    .bestMs;

function Row({
  level,
  board,
  games,
  keptMs,
}: {
  level: Level;
  board: Board;
  games: Summary[];
  keptMs: number | null;
}) {
  const text = historyText();
  const { fastest, quickest, mostEfficient, streak, longestStreak, lately } = recordsOf(games);
  const link = (game: Summary | undefined, figureOf: (game: Summary) => string) =>
    game ? <a href={pathOf(game)}>{figureOf(game)}</a> : "–";
  const isOlder = keptMs !== null && keptMs < (fastest?.elapsedMs ?? Infinity);
  return (
    <tr>
      <th scope="row">
        {commonText().levels[level]} <span class="muted small">{boardName(board)}</span>
      </th>
      <td>
        {isOlder ? (
          <span title={text.noReplay}>{timeText(keptMs)}</span>
        ) : (
          link(fastest, ({ elapsedMs }) => timeText(elapsedMs))
        )}
      </td>
      <td>{link(quickest, speedText)}</td>
      <td>{link(mostEfficient, efficiencyText)}</td>
      <td>
        {streak} <span class="muted small">{text.longest(longestStreak)}</span>
      </td>
      <td>{text.wonOf(lately.won, lately.played)}</td>
    </tr>
  );
}

export function RecordsTable({
  games,
  selection,
}: {
  games: readonly Summary[];
  selection: Selection;
}) {
  const text = historyText();
  const byKind = new Map<string, Summary[]>();
  for (const game of games.filter(({ counts }) => counts)) {
    const name = `${levelIn(game)} ${boardIn(game)}`;
    (byKind.get(name) ?? byKind.set(name, []).get(name)!).push(game);
  }
  const takesKept = !selection.noFlags && (selection.kind || "game") === "game";
  const rows = LEVEL_NAMES.flatMap((level) => BOARDS.map((board) => ({ level, board })))
    .filter(
      ({ level, board }) =>
        (selection.level || level) === level && (selection.board || board) === board,
    )
    .map((row) => ({
      ...row,
      games: byKind.get(`${row.level} ${row.board}`) ?? [],
      keptMs: takesKept ? keptBestMs(row.level, row.board) : null,
    }))
    .filter(({ games, keptMs }) => games.length > 0 || keptMs !== null);
  if (rows.length === 0) return null;
  return (
    <section class="card stack" aria-labelledby="records">
      <h2 id="records">{text.records}</h2>
      <div class="table-scroller" tabIndex={0}>
        <table aria-labelledby="records">
          <thead>
            <tr>
              {[
                text.level,
                text.bestTime,
                text.speed,
                text.efficiency,
                text.streak,
                text.lately,
              ].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Row key={`${row.level} ${row.board}`} {...row} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted small">{text.whatCounts}</p>
    </section>
  );
}
