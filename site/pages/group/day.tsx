import { beginningOf, dayAfter } from "../../../core/contract/days";
import type { Group, GroupBoard } from "../../../core/contract/types";
import { today } from "../../daily/today";
import { dayName } from "../../text/dates";
import { BoardTable } from "../../groups/table";
import { commonText } from "../../text";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import { groupText } from "./text";

function PlayLink({ group: { you, day }, board }: { group: Group; board: GroupBoard }) {
  const text = groupText();
  const own = board.results.find(({ member }) => member === you.member);
  if (you.member === null || board.closed || day.date > today.value || own?.rank) return null;
  return (
    <a class="button primary" href={`/daily/${board.raceId}`}>
      {own ? text.playOn : text.play}
    </a>
  );
}

/** Members further east are a day ahead, so their tables can be turned to as well. */
export function Day({ group, onTurn }: { group: Group; onTurn(day: string): void }) {
  const text = groupText();
  const { date, boards } = group.day;
  const isToday = date === today.value;
  const hasHiddenReplays = boards.some(({ results }) =>
    results.some(({ rank, gameId }) => rank && !gameId),
  );
  return (
    <section class="card stack group-day" aria-label={dayName(date)}>
      <div class="cluster">
        <h2 aria-live="polite">{isToday ? `${text.today} · ${dayName(date)}` : dayName(date)}</h2>
        {!isToday && (
          <Button look="quiet" onClick={() => onTurn(today.value)}>
            {text.today}
          </Button>
        )}
        <Button
          icon={icons.back}
          label={text.dayBefore}
          onClick={() => onTurn(dayAfter(date, -1))}
        />
        <Button
          icon={icons.forward}
          label={text.dayAfter}
          disabled={beginningOf(dayAfter(date)) > Date.now()}
          onClick={() => onTurn(dayAfter(date))}
        />
      </div>
      {boards.map((board) => (
        <BoardTable
          key={board.level}
          group={group}
          board={board}
          heading={<h3>{commonText().levels[board.level]}</h3>}
        >
          <PlayLink group={group} board={board} />
        </BoardTable>
      ))}
      {hasHiddenReplays && <p class="muted small">{text.aboutReplays}</p>}
    </section>
  );
}
