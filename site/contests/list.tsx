import type { Dimensions } from "../../core/contract/levels";
import { dayOf } from "../../core/engine/race/daily";
import { levelOf } from "../pages/game/rules";
import { commonText } from "../text";
import { defineText, language } from "../text/language";
import { addressOf, type KeptContest, keptContests } from "./kept";
import "./list.css";

const listText = defineText(
  { race: "Your races", party: "Your parties", made: "made by you" },
  { race: "내 레이스", party: "내 파티", made: "내가 만듦" },
);

/** Its level, or else its size. */
export function boardName(board: Dimensions): string {
  const level = levelOf({ ...board, spread: 8 });
  return level === "custom" ? `${board.width}×${board.height}` : commonText().levels[level];
}

/** In the reader's own time zone. */
export const momentOf = (time: string | number): string =>
  new Date(time).toLocaleString(language(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });

export function ContestList({ kind }: { kind: KeptContest["kind"] }) {
  const text = listText();
  const contests = keptContests().filter((contest) => contest.kind === kind);
  if (contests.length === 0) return null;
  return (
    <section class="card stack contests" aria-label={text[kind]}>
      <h2>{text[kind]}</h2>
      <ul>
        {contests.map((contest) => (
          <li key={contest.id}>
            <a href={addressOf(contest)}>
              <strong>{dayOf(contest.id) ? commonText().daily : boardName(contest)}</strong>
              <span class="muted small">{contest.isMaker && text.made}</span>
              <span class="muted small">{momentOf(contest.at)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
