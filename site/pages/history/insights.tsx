import type { ComponentChildren } from "preact";
import { isLessonId } from "../../../core/analysis/lessons/course";
import type { Played } from "../../../core/player/facts";
import { lossesOf, timeSpentIn } from "../../../core/player/insights";
import { lessonText } from "../../text/lessons";
import { percentage } from "../../text/percentage";
import { timeText } from "./figures";
import { historyText } from "./text";

const MOST_LESSONS = 6;

const percentOf = (part: number, whole: number) => Math.round((100 * part) / whole);

function Share({
  percent,
  note,
  look = "",
  children,
}: {
  percent: number;
  note: string;
  look?: string;
  children: ComponentChildren;
}) {
  return (
    <li class={look} style={{ "--share": `${percent}%` }}>
      <span>{children}</span>
      <span class="muted small">{note}</span>
      <b>{percentage(percent / 100)}</b>
    </li>
  );
}

function Losses({ games }: { games: readonly Played[] }) {
  const text = historyText();
  const losses = lossesOf(games);
  const all = losses.forced + losses.needless + losses.blunder;
  if (all === 0) return null;
  return (
    <section class="card stack" aria-labelledby="losses">
      <h2 id="losses">{text.losses}</h2>
      <ul class="shares">
        {(["forced", "needless", "blunder"] as const).map((kind) => (
          <Share
            key={kind}
            look={kind}
            percent={percentOf(losses[kind], all)}
            note={text.games({ count: losses[kind] })}
          >
            {text.lossKinds[kind]}
          </Share>
        ))}
      </ul>
      <p class="small">
        {text.mistakeShare({ share: percentOf(all - losses.forced, all) })}{" "}
        {all > losses.forced && <a href="/learn#mistakes">{text.practise}</a>}
      </p>
    </section>
  );
}

function TimeSpent({ games }: { games: readonly Played[] }) {
  const text = historyText();
  const sums = timeSpentIn(games).filter(({ lesson }) => isLessonId(lesson));
  const all = sums.reduce((sum, { ms }) => sum + ms, 0);
  if (all === 0) return null;
  return (
    <section class="card stack" aria-labelledby="time-spent">
      <h2 id="time-spent">{text.timeSpent}</h2>
      <ul class="shares">
        {sums.slice(0, MOST_LESSONS).map(({ lesson, ms, moves }) => (
          <Share
            key={lesson}
            percent={percentOf(ms, all)}
            note={text.aMove({ time: timeText(ms / moves) })}
          >
            <a href={`/learn#${lesson}`}>{lessonText()[lesson].name}</a>
          </Share>
        ))}
      </ul>
      <p class="muted small">{text.aboutTime}</p>
    </section>
  );
}

/** What the reviews of these games add up to. */
export const Insights = ({ games }: { games: readonly Played[] }) => (
  <div class="insights">
    <Losses games={games} />
    <TimeSpent games={games} />
  </div>
);
