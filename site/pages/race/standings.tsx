import { LIMITS } from "../../../core/contract/limits";
import type { Standing } from "../../../core/contract/types";
import { commonText } from "../../text";
import { seconds } from "../../text/figures";
import { Button } from "../../ui/button";
import { Icon, icons } from "../../ui/icons";
import "./standings.css";
import { raceText } from "./text";
import type { RaceWatch } from "./watch";

function outcomeOf({ status, elapsedMs, assisted, practice }: Standing): string {
  const text = raceText();
  const time = status === "won" && commonText().seconds(seconds(elapsedMs ?? 0));
  const outcome = time || (text.statuses[status] ?? status);
  if (practice) return text.inPractice(outcome);
  return time && assisted ? text.withHint(time) : outcome;
}

function Row({ standing, isOwn }: { standing: Standing; isOwn: boolean }) {
  const text = raceText();
  const { rank, name, status, gameId } = standing;
  return (
    <tr class={isOwn ? "own" : ""} data-status={status}>
      <td>
        <span class="rank" data-rank={rank}>
          {rank ?? "–"}
        </span>
      </td>
      <th scope="row">
        <bdi>{name}</bdi> {isOwn && <span class="you">{text.you}</span>}
      </th>
      <td class={rank === null ? "muted" : "time"}>
        {outcomeOf(standing)}
        {gameId && (
          <a href={`/g/${gameId}`} aria-label={text.replayOf(name)} title={text.replayOf(name)}>
            <Icon path={icons.play} />
          </a>
        )}
      </td>
    </tr>
  );
}

function Pager({ watch }: { watch: RaceWatch }) {
  const text = raceText();
  const { race, page } = watch.watched.value;
  const { after, next, standings } = page;
  if (after === 0 && next === null) return null;
  const back = () => watch.turnTo(Math.max(0, after - LIMITS.standingsPerPage));
  const forward = () => watch.turnTo(next ?? after);
  return (
    <div class="cluster pager">
      <Button icon={icons.back} label={text.previous} disabled={after === 0} onClick={back} />
      <span role="status">{text.range(after + 1, after + standings.length, race.entries)}</span>
      <Button icon={icons.forward} label={text.next} disabled={next === null} onClick={forward} />
    </div>
  );
}

export function Standings({ watch, own }: { watch: RaceWatch; own: readonly number[] }) {
  const text = raceText();
  const { race, page, own: followed } = watch.watched.value;
  const isElsewhere = followed && !page.standings.some(({ entry }) => entry === followed.entry);
  return (
    <section class="card stack standings" aria-labelledby="standings">
      <div class="cluster">
        <h2 id="standings">{text.standings}</h2>
        {race.entries > 0 && <span class="muted">{text.entries(race.entries)}</span>}
      </div>
      <Pager watch={watch} />
      {race.entries === 0 && own.length === 0 ? (
        <p class="muted nobody">
          <Icon path={icons.trophy} />
          {race.closed ? text.nobodyEntered : text.nobodyYet}
        </p>
      ) : (
        // It scrolls, so the keyboard must be able to reach it.
        <div key={page.after} class="standings-rows" tabIndex={0}>
          <table aria-labelledby="standings">
            <thead class="visually-hidden">
              <tr>
                {text.columns.map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {isElsewhere && <Row standing={followed} isOwn />}
              {page.standings.map((standing) => (
                <Row
                  key={standing.entry}
                  standing={standing}
                  isOwn={own.includes(standing.entry)}
                />
              ))}
            </tbody>
          </table>
        </div>
      )}
      <p class="muted small">{race.closed ? text.replaysNow : text.replaysLater}</p>
    </section>
  );
}
