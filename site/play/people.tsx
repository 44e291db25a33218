import { SCRIPT } from "../../core/contract/commands";
import type { Pointer } from "../board/types";
import { Icon, icons } from "../ui/icons";
import type { OtherPlayer, Presence } from "./session/presence";
import { playText } from "./text";

/** Hues that stand out from the sea-green tiles. */
const HUES = [350, 130, 55, 300, 100, 20, 265];

const hueAt = (place: number) => HUES[place % HUES.length] ?? 0;
const nameOf = ({ id, name }: OtherPlayer) =>
  name ?? (id === SCRIPT ? playText().script : playText().guest);

export const pointersOf = (players: readonly OtherPlayer[]): Pointer[] =>
  players.flatMap((player, place) =>
    player.cell ? { ...player.cell, id: player.id, hue: hueAt(place) } : [],
  );

/** The others at this game. */
export function People({ presence }: { presence: Presence }) {
  const text = playText();
  const [players, unlisted, watchers] = [
    presence.players.value,
    presence.unlisted.value,
    presence.watchers.value,
  ];
  if (!presence.hasOthers.value) return null;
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
          {text.watchers(watchers)}
        </li>
      )}
    </ul>
  );
}
