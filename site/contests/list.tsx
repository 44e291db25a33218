import { dayOf } from "../../core/contract/dailies";
import { type Dimensions, levelOf } from "../../core/contract/levels";
import { allOf } from "../../core/player/facts";
import { ledger } from "../browser";
import { commonText } from "../text";
import { section } from "../text/catalogue";
import { dateFormat } from "../text/dates";
import type { Joined } from "./joined";
import "./list.css";

const MOST_LISTED = 200;

const listText = section("contestList");

/** Its level, or else its size. */
export function boardName(board: Dimensions): string {
  const level = levelOf(board);
  return level === "custom" ? `${board.width}×${board.height}` : commonText().levels[level];
}

/** In the reader's own time zone. */
export const momentOf = (time: string | number): string =>
  dateFormat({
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  }).format(new Date(time));

const addressOf = ({ kind, contestId }: Joined) => `/${kind === "race" ? "r" : "p"}/${contestId}`;

function nameOf({ contestId, size }: Joined): string {
  if (dayOf(contestId)) return commonText().daily;
  return size ? boardName(size) : "…";
}

export function ContestList({ kind }: { kind: Joined["kind"] }) {
  const text = listText();
  const contests = allOf(ledger.facts, "joined")
    .filter((contest) => contest.kind === kind)
    .reverse()
    .slice(0, MOST_LISTED);
  if (contests.length === 0) return null;
  return (
    <section class="card stack contests" aria-label={text[kind]}>
      <h2>{text[kind]}</h2>
      <ul>
        {contests.map((contest) => (
          <li key={contest.id}>
            <a href={addressOf(contest)}>
              <strong>{nameOf(contest)}</strong>
              <span class="muted small">{contest.isMaker && text.made}</span>
              <span class="muted small">{momentOf(contest.at)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
