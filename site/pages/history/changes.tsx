import type { ComponentChildren } from "preact";
import type { Played } from "../../../core/player/facts";
import { type Change, changesIn, type Figure } from "../../../core/player/form";
import { dateFormat } from "../../text/dates";
import { lessonText } from "../../text/lessons";
import { figureText } from "./figures";
import { historyText } from "./text";

function Row(props: Change & { figure: Figure; children: ComponentChildren }) {
  const { figure, before, after, trend, children } = props;
  return (
    <tr>
      <th scope="row">{children}</th>
      <td>{figureText(figure, before)}</td>
      <td>{figureText(figure, after)}</td>
      <td class="trend" data-trend={trend}>
        {historyText().trends[trend]}
      </td>
    </tr>
  );
}

export function Changes({ games, name }: { games: readonly Played[]; name: string }) {
  const text = historyText();
  const { count, since, figures, lessons } = changesIn(games);
  if (figures.length === 0) return null;
  const date = dateFormat({ dateStyle: "medium" }).format(since);
  return (
    <section class="card stack" aria-labelledby="changes">
      <div class="cluster heading">
        <h2 id="changes">{text.changes}</h2>
        <span class="muted">{name}</span>
      </div>
      <table aria-labelledby="changes">
        <thead>
          <tr>
            <td />
            <th scope="col">{text.before}</th>
            <th scope="col">{text.lately}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {figures.map((change) => (
            <Row key={change.figure} {...change}>
              {text.figures[change.figure]}
            </Row>
          ))}
          {lessons.map((change) => (
            <Row key={change.lesson} figure="time" {...change}>
              {text.aMoveOf({ lesson: lessonText()[change.lesson].name })}
            </Row>
          ))}
        </tbody>
      </table>
      <p class="muted small">{text.aboutChanges({ count, since: date })}</p>
    </section>
  );
}
