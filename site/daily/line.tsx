import { finishedDays, streakOn } from "../../core/player/streak";
import { ledger } from "../browser";
import { dailyWords } from "./words";
import { today } from "./today";

/** One quiet line, for whoever has ever finished a daily. */
export function DailyLine() {
  const text = dailyWords();
  const finished = finishedDays(ledger.facts);
  if (finished.size === 0) return null;
  const { days } = streakOn(ledger.facts, today.value);
  return (
    <p class="muted small daily-line">
      {days > 0 && `🔥 ${text.streak({ days })} · `}
      <a href="/daily">{finished.has(today.value) ? text.done : text.waiting}</a>
    </p>
  );
}
