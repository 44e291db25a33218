import { LEVEL_NAMES, type Level } from "../../../core/contract/levels";
import type { Played } from "../../../core/player/facts";
import {
  byRecord,
  carriedTotals,
  recordName,
  recordsOf,
  type Totals,
} from "../../../core/player/records";
import { ledger } from "../../browser";
import { commonText } from "../../text";
import { efficiencyText, pathOf, speedText, timeText } from "./figures";
import { Glossary } from "./glossary";
import { boardName } from "./naming";
import { BOARDS, type Selection } from "./selection";
import { historyText } from "./text";

type Board = (typeof BOARDS)[number];

interface RowProps {
  level: Level;
  board: Board;
  games: Played[];
  carried: Totals | undefined;
}

const link = (game: Played | undefined, figureOf: (game: Played) => string) =>
  game ? <a href={pathOf(game)}>{figureOf(game)}</a> : "–";

function Row({ level, board, games, carried }: RowProps) {
  const text = historyText();
  const records = recordsOf(games, carried);
  const { bestMs, fastest } = records;
  return (
    <tr>
      <th scope="row">
        {commonText().levels[level]} <span class="muted small">{boardName(board)}</span>
      </th>
      <td data-name={text.bestTime}>
        {fastest || bestMs === null ? (
          link(fastest, ({ elapsedMs }) => timeText(elapsedMs))
        ) : (
          <span title={text.noReplay}>{timeText(bestMs)}</span>
        )}
      </td>
      <td data-name={text.speed}>{link(records.quickest, speedText)}</td>
      <td data-name={text.efficiency}>{link(records.mostEfficient, efficiencyText)}</td>
      <td data-name={text.streak}>
        {records.streak}{" "}
        <span class="muted small">{text.longest({ count: records.longestStreak })}</span>
      </td>
      <td data-name={text.won}>{text.wonOf({ won: records.won, played: records.played })}</td>
    </tr>
  );
}

function rowsOf(games: readonly Played[], selection: Selection): RowProps[] {
  const lists = byRecord(games);
  // Totals from before the ledger do not say which of their games had no flags.
  const takesCarried = !selection.noFlags && (selection.kind || "game") === "game";
  const totals = takesCarried ? carriedTotals(ledger.facts) : undefined;
  const rowOf = (level: Level, board: Board) => {
    const grade = board === "classic" || board === "noGuess" ? null : board;
    const name = recordName(level, board !== "classic", grade);
    return { level, board, games: lists.get(name) ?? [], carried: totals?.get(name) };
  };
  return LEVEL_NAMES.filter((level) => (selection.level || level) === level)
    .flatMap((level) => BOARDS.map((board) => rowOf(level, board)))
    .filter(({ board }) => (selection.board || board) === board)
    .filter((row) => row.games.length > 0 || row.carried);
}

export function RecordsTable({
  games,
  selection,
}: {
  games: readonly Played[];
  selection: Selection;
}) {
  const text = historyText();
  const rows = rowsOf(games, selection);
  if (rows.length === 0) return null;
  return (
    <section class="card stack" aria-labelledby="records">
      <h2 id="records">{text.records}</h2>
      <div class="table-scroller" tabIndex={0}>
        <table class="all-records" aria-labelledby="records">
          <thead>
            <tr>
              {[text.level, text.bestTime, text.speed, text.efficiency, text.streak, text.won].map(
                (name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ),
              )}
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
      <Glossary />
    </section>
  );
}
