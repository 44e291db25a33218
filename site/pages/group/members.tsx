import { DAILY_LEVELS } from "../../../core/contract/dailies";
import type { Group } from "../../../core/contract/types";
import { timeOf } from "../../text/figures";
import { commonText } from "../../text";
import { groupText } from "./text";

export function Members({ group }: { group: Group }) {
  const text = groupText();
  if (group.members.length === 0) return null;
  return (
    <section class="card stack group-members" aria-label={text.members}>
      <h2>{text.members}</h2>
      <div class="group-rows" role="group" aria-label={text.members} tabIndex={0}>
        <table>
          <thead class="muted small">
            <tr>
              <th>{text.name}</th>
              {DAILY_LEVELS.map((level) => (
                <th key={level}>{commonText().levels[level]}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {group.members.map(({ member, name, isOwner, bestMs }) => (
              <tr key={member}>
                <th scope="row">
                  <bdi>{name}</bdi>
                  {isOwner && <span class="muted small"> · {text.owner}</span>}
                </th>
                {DAILY_LEVELS.map((level) => (
                  <td key={level}>{bestMs[level] === null ? "–" : timeOf(bestMs[level])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted small">{text.aboutBests}</p>
    </section>
  );
}
