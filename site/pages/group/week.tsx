import { endOf, sundayOf } from "../../../core/contract/days";
import { pointLines } from "../../../core/contract/group-text";
import type { Group } from "../../../core/contract/types";
import { POINTS, USUAL_OF } from "../../../core/engine/group/points";
import { momentOf } from "../../contests/list";
import { dayName } from "../../text/dates";
import { CopyTable, Table } from "../../groups/table";
import { isolated, listOf } from "../../text/lists";
import { groupText } from "./text";

const shortName = (day: string) => dayName(day, { month: "short", day: "numeric" });

export function Week({ group }: { group: Group }) {
  const text = groupText();
  const { from, to, settled, standings } = group.week;
  const title = text.week({ from: shortName(from), to: shortName(to) });
  const rows = standings.map((row) => ({
    ...row,
    figures: (
      <>
        <span class="muted small">{text.days({ days: row.days })} · </span>
        {text.points(row)}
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
      <p class="muted small">
        {settled ? text.settled : text.settles({ moment: momentOf(endOf(to)) })}
      </p>
      <details class="small">
        <summary>{text.howPoints}</summary>
        <ul>
          {Object.entries(text.rules).map(([name, rule]) => (
            <li key={name}>{rule({ ...POINTS, usualOf: USUAL_OF })}</li>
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
            <span>{listOf(members.map(({ name }) => isolated(name)))}</span>
            <span class="muted small">{text.points({ points })}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
