import { SCRIPT } from "../../core/contract/commands";
import { Icon, icons } from "../ui/icons";
import { hueAt } from "./hues";
import "./people.css";
import type { OtherPlayer, Presence } from "../sync/presence";
import { playText } from "./text";

const nameOf = ({ id, name }: OtherPlayer) =>
  name ?? (id === SCRIPT ? playText().script : playText().guest);

/** The others at this game. */
export function People({ presence }: { presence: Presence }) {
  const text = playText();
  const [players, unlisted, watchers] = [
    presence.players.value,
    presence.unlisted.value,
    presence.watchers.value,
  ];
  return (
    <ul class="people" aria-label={text.people}>
      {players.map((player, place) => (
        <li key={player.id} class="person" style={{ "--hue": hueAt(place) }}>
          <bdi>{nameOf(player)}</bdi>
        </li>
      ))}
      {unlisted > 0 && <li class="muted">+{unlisted}</li>}
      {watchers > 0 && (
        <li class="muted">
          <Icon path={icons.eye} />
          {text.watchers({ count: watchers })}
        </li>
      )}
    </ul>
  );
}
