import { groupsOf } from "../../core/player/dailies";
import { ledger } from "../browser";
import "../contests/list.css";
import { tableText } from "./text";

export function GroupList() {
  const groups = groupsOf(ledger.facts);
  if (groups.length === 0) return null;
  return (
    <section class="card stack contests" aria-label={tableText().yours}>
      <h2>{tableText().yours}</h2>
      <ul>
        {groups.map(({ id, name }) => (
          <li key={id}>
            <a href={`/group/${id}`}>
              <strong>
                <bdi>{name}</bdi>
              </strong>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
