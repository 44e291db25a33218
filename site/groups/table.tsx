import type { ComponentChildren } from "preact";
import { resultLines } from "../../core/contract/group-text";
import type { Group, GroupBoard } from "../../core/contract/types";
import { replayAddressOf } from "../play/ending/replay-address";
import { commonText } from "../text";
import { dayName } from "../text/dates";
import { timeOf } from "../text/figures";
import { CopyButton } from "../ui/copy";
import { Icon, icons } from "../ui/icons";
import "./table.css";
import { tableText } from "./text";

export interface Row {
  rank: number | null;
  member: number | null;
  name: string;
  figures: ComponentChildren;
}

export function Table({ label, rows, you }: { label: string; rows: Row[]; you: number | null }) {
  const text = tableText();
  return (
    <div class="group-rows" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead class="visually-hidden">
          <tr>
            {Object.values(text.columns).map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ rank, member, name, figures }, place) => (
            <tr key={member ?? -place} class={you !== null && member === you ? "own" : undefined}>
              <td>{rank}</td>
              <th scope="row">
                <bdi>{name}</bdi>
                {you !== null && member === you && <span class="muted small"> · {text.you}</span>}
              </th>
              <td>{figures}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The link is the group's own, which lets nobody in. */
export function CopyTable({
  group,
  title,
  lines,
}: {
  group: Group;
  title: string;
  lines: string[];
}) {
  const text = tableText();
  if (lines.length === 0) return null;
  const value = [`${group.name} · ${title}`, ...lines, group.url].join("\n");
  return <CopyButton value={value} label={text.copy} name={text.copyOf({ title })} look="quiet" />;
}

interface FiguresProps {
  groupId: string;
  result: GroupBoard["results"][number];
  closed: boolean;
}

function Figures({ groupId, result, closed }: FiguresProps) {
  const text = tableText();
  const { name, mines, elapsedMs, ownClock, gameId } = result;
  if (elapsedMs === null) return <span class="muted">{closed ? text.unfinished : text.begun}</span>;
  return (
    <>
      {!!mines && <span class="error small">{text.mines({ count: mines })} · </span>}
      {timeOf(elapsedMs)}
      {ownClock && "*"}
      {gameId && (
        <a
          class="button quiet"
          href={replayAddressOf(gameId, groupId)}
          aria-label={text.replayOf({ name })}
          title={text.replayOf({ name })}
        >
          <Icon path={icons.play} />
        </a>
      )}
    </>
  );
}

interface BoardTableProps {
  group: Group;
  board: GroupBoard;
  heading: ComponentChildren;
  children?: ComponentChildren;
}

export function BoardTable({ group, board, heading, children }: BoardTableProps) {
  const text = tableText();
  const { level, results, closed } = board;
  const title = `${commonText().levels[level]}, ${dayName(group.day.date)}`;
  const rows = results.map((result) => ({
    ...result,
    figures: <Figures groupId={group.id} result={result} closed={closed} />,
  }));
  return (
    <div class="stack group-table">
      <div class="cluster">
        {heading}
        <CopyTable group={group} title={title} lines={resultLines(board, timeOf)} />
        {children}
      </div>
      {rows.length > 0 ? (
        <Table label={title} rows={rows} you={group.you.member} />
      ) : (
        <p class="muted small">{closed ? text.nobody : text.nobodyYet}</p>
      )}
      {results.some(({ ownClock }) => ownClock) && <p class="muted small">{text.ownClock}</p>}
    </div>
  );
}
