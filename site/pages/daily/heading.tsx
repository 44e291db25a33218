import { DAILY_LEVELS, type DailyBoard, dailyIdOf } from "../../../core/contract/dailies";
import { resultAt } from "../../../core/player/dailies";
import { streakOn } from "../../../core/player/streak";
import { ledger } from "../../browser";
import { today } from "../../daily/today";
import { dayName } from "../../text/dates";
import { dailyWords } from "../../daily/words";
import { commonText } from "../../text";
import { Button } from "../../ui/button";
import { Segments } from "../../ui/choices";
import { numberOf } from "./share-line";
import { dailyText } from "./text";

export function Heading({ board, onShow }: { board: DailyBoard; onShow(board: DailyBoard): void }) {
  const text = dailyText();
  const { day } = board;
  const { days, best } = streakOn(ledger.facts, today.value);
  const options = DAILY_LEVELS.map((level) => {
    const name = commonText().levels[level];
    const isFinished = resultAt(ledger.facts, dailyIdOf({ level, day }));
    return [level, isFinished ? text.finishedMark({ level: name }) : name] as const;
  });
  return (
    <header class="card stack daily-heading">
      <div class="cluster">
        <h1>{text.title({ number: numberOf(day) })}</h1>
        <p class="muted">{dayName(day)}</p>
      </div>
      <Segments
        label={text.board}
        options={options}
        chosen={board.level}
        onChoose={(level) => onShow({ level, day })}
      />
      <p class="muted small">
        {days > 0 ? `🔥 ${dailyWords().streak({ days })}` : text.noStreak}
        {best > days && ` · ${text.bestStreak({ days: best })}`}
      </p>
      {day !== today.value && (
        <Button onClick={() => onShow({ ...board, day: today.value })}>{text.toToday}</Button>
      )}
    </header>
  );
}
