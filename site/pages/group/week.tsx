import { endOf, sundayOf } from "../../../core/contract/days";
import { pointLines } from "../../../core/contract/group-text";
import type { Group } from "../../../core/contract/types";
import { momentOf } from "../../contests/list";
import { dayName } from "../../daily/today";
import { CopyTable, Table } from "../../groups/table";
import { groupText } from "./text";

const shortName = (day: string) => dayName(day, { month: "short", day: "numeric" });

export function Week({ group }: { group: Group }) {
  const text = groupText();
  const { from, to, settled, standings } = group.week;
  const title = text.week(shortName(from), shortName(to));
  const rows = standings.map((row) => ({
    ...row,
    figures: (
      <>
        <span class="muted small">{text.days(row.days)} · </span>
        {text.points(row.points)}
      </>
    ),
  }));
  return (
    <section class="card stack group-table group-week" aria-label={title}>
      <div class="cluster">
        <h2>{title}</h2>
        <CopyTable group={group} title={title} lines={pointLines(standings, text.points)} />
      </div>
      {rows.length > 0 ? (
        <Table label={title} rows={rows} you={group.you.member} />
      ) : (
        <p class="muted small">{text.noPoints}</p>
      )}
      <p class="muted small">{settled ? text.settled : text.settles(momentOf(endOf(to)))}</p>
      <details class="small">
        <summary>{text.howPoints}</summary>
        <ul>
          {text.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </details>
    </section>
  );
}

export function Winners({ group, onTurn }: { group: Group; onTurn(day: string): void }) {
  const text = groupText();
  if (group.winners.length === 0) return null;
  return (
    <section class="card stack group-winners" aria-label={text.winners}>
      <h2>{text.winners}</h2>
      <ul>
        {group.winners.map(({ from, points, members }) => (
          <li key={from}>
            <button type="button" class="link" onClick={() => onTurn(sundayOf(from))}>
              {shortName(from)} – {shortName(sundayOf(from))}
            </button>
            <span>{members.map(({ name }) => `\u2068${name}\u2069`).join(", ")}</span>
            <span class="muted small">{text.points(points)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
