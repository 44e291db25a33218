import { useState } from "preact/hooks";
import { DAILY_LEVELS, type DailyBoard, dailyIdOf } from "../../../core/contract/dailies";
import { dayAfter, daysBetween, mondayOf, weekFrom } from "../../../core/contract/days";
import { firstTryAt } from "../../../core/player/dailies";
import { finishedDays } from "../../../core/player/streak";
import { ledger } from "../../browser";
import { today } from "../../daily/today";
import { dayName } from "../../text/dates";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import { dailyText } from "./text";

const LONGEST_MONTH = 31;

const firstOf = (day: string) => `${day.slice(0, 8)}01`;

interface CalendarProps {
  board: DailyBoard;
  /** Null for ever, and undefined while it is not known. */
  keepDays: number | null | undefined;
  onShow(board: DailyBoard): void;
}

/** The days that were finished. Each that may still be kept leads to its boards. */
export function Calendar({ board, keepDays, onShow }: CalendarProps) {
  const text = dailyText();
  const [first, setFirst] = useState(firstOf(board.day));
  const next = firstOf(dayAfter(first, LONGEST_MONTH));
  const days = Array.from({ length: daysBetween(first, next) }, (_, count) =>
    dayAfter(first, count),
  );
  const finished = finishedDays(ledger.facts);
  const isOffered = (day: string) =>
    day <= today.value &&
    (finished.has(day) || daysBetween(day, today.value) <= (keepDays ?? Infinity));

  function open(day: string) {
    const tried = [board.level, ...DAILY_LEVELS].find((level) =>
      firstTryAt(ledger.facts, dailyIdOf({ level, day })),
    );
    onShow({ level: tried ?? board.level, day });
    scrollTo(0, 0);
  }

  return (
    <section class="card stack calendar" aria-label={text.calendar}>
      <div class="cluster">
        <h2 aria-live="polite">{dayName(first, { year: "numeric", month: "long" })}</h2>
        <Button
          look="quiet"
          icon={icons.back}
          label={text.monthBefore}
          onClick={() => setFirst(firstOf(dayAfter(first, -1)))}
        />
        <Button
          look="quiet"
          icon={icons.forward}
          label={text.monthAfter}
          disabled={next > today.value}
          onClick={() => setFirst(next)}
        />
      </div>
      <div class="calendar-days">
        {weekFrom(mondayOf(first)).map((day) => (
          <span key={`head ${day}`} class="muted small" aria-hidden="true">
            {dayName(day, { weekday: "narrow" })}
          </span>
        ))}
        {days.map((day) => (
          <button
            key={day}
            type="button"
            class={finished.has(day) ? "finished" : undefined}
            style={{ gridColumn: daysBetween(mondayOf(day), day) + 1 }}
            disabled={!isOffered(day)}
            aria-current={day === board.day ? "date" : undefined}
            aria-label={finished.has(day) ? text.finishedDay({ day: dayName(day) }) : dayName(day)}
            onClick={() => open(day)}
          >
            {Number(day.slice(8))}
          </button>
        ))}
      </div>
    </section>
  );
}
