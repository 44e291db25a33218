import { useState } from "preact/hooks";
import { LIMITS } from "../../../core/contract/limits";
import type { Standing } from "../../../core/contract/types";
import { api } from "../../browser";
import { replayAddressOf } from "../../play/ending/replay-address";
import { timeOf } from "../../text/figures";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/dialog";
import { Icon, icons } from "../../ui/icons";
import { notifyProblem } from "../../ui/notices";
import { removalKeysIn } from "./entries";
import "./standings.css";
import { raceText } from "./text";
import type { RaceWatch } from "./watch";

function outcomeOf({ status, elapsedMs, assisted, practice }: Standing): string {
  const text = raceText();
  const time = timeOf(elapsedMs ?? 0);
  const outcome = status === "won" ? time : text.statuses[status === "ready" ? "playing" : status];
  if (practice) return text.inPractice({ outcome });
  return status === "won" && assisted ? text.withHint({ time }) : outcome;
}

interface RowProps {
  standing: Standing;
  isOwn: boolean;
  onRemove: (() => void) | undefined;
}

function Row({ standing, isOwn, onRemove }: RowProps) {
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
          <a
            href={replayAddressOf(gameId)}
            aria-label={text.replayOf({ name })}
            title={text.replayOf({ name })}
          >
            <Icon path={icons.play} />
          </a>
        )}
        {onRemove && (
          <Button
            look="quiet"
            icon={icons.close}
            label={text.remove({ name })}
            onClick={onRemove}
          />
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
      <span role="status">
        {text.range({ first: after + 1, last: after + standings.length, all: race.entries })}
      </span>
      <Button icon={icons.forward} label={text.next} disabled={next === null} onClick={forward} />
    </div>
  );
}

export function Standings({ watch, own }: { watch: RaceWatch; own: readonly number[] }) {
  const text = raceText();
  const { race, page, own: followed } = watch.watched.value;
  const keyFor = removalKeysIn(race.id);
  // The question is asked outside the rows, which move as the standings change.
  const [asked, ask] = useState<Standing>();
  const askerFor = (standing: Standing) =>
    keyFor(standing.entry) ? () => ask(standing) : undefined;
  async function remove({ entry }: Standing) {
    const answer = await api.deleteEntry({ id: race.id, key: keyFor(entry) }, entry);
    if (!answer.ok) notifyProblem(answer.refusal);
    await watch.refresh();
  }
  const isElsewhere = followed && !page.standings.some(({ entry }) => entry === followed.entry);
  return (
    <section class="card stack standings" aria-labelledby="standings">
      <div class="cluster">
        <h2 id="standings">{text.standings}</h2>
        {race.entries > 0 && <span class="muted">{text.entries({ count: race.entries })}</span>}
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
                {Object.values(text.columns).map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {isElsewhere && <Row standing={followed} isOwn onRemove={askerFor(followed)} />}
              {page.standings.map((standing) => (
                <Row
                  key={standing.entry}
                  standing={standing}
                  onRemove={askerFor(standing)}
                  isOwn={own.includes(standing.entry)}
                />
              ))}
            </tbody>
          </table>
        </div>
      )}
      <p class="muted small">{race.closed ? text.replaysNow : text.replaysLater}</p>
      {asked && (
        <Confirm
          title={text.remove({ name: asked.name })}
          action={text.removing.action}
          onConfirm={() => void remove(asked)}
          onClose={() => ask(undefined)}
        >
          {text.removing.cost}
        </Confirm>
      )}
    </section>
  );
}
