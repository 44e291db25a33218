import type { Pointer } from "../board/types";
import type { Companion, Company } from "../client/game/company";
import { useStore } from "../ui/hooks";
import { Icon, icons } from "../ui/icons";
import { playText } from "./text";

/** Hues that stand out from the sea-green tiles. */
const HUES = [350, 130, 55, 300, 100, 20, 265];

const hueAt = (place: number) => HUES[place % HUES.length] ?? 0;
const nameOf = ({ name }: Companion) => name ?? playText().guest;

export const pointersOf = (players: readonly Companion[]): Pointer[] =>
  players.flatMap((player, place) =>
    player.cell ? { ...player.cell, id: player.id, name: nameOf(player), hue: hueAt(place) } : [],
  );

/** The others at this game. */
export function People({ company }: { company: Company }) {
  const text = playText();
  const { players, watchers } = useStore(company);
  if (!company.isPresent()) return null;
  return (
    <ul class="people" aria-label={text.people}>
      {players.map((player, place) => (
        <li key={player.id} class="person" style={{ "--hue": hueAt(place) }}>
          <bdi>{nameOf(player)}</bdi>
        </li>
      ))}
      {watchers > 0 && (
        <li class="muted">
          <Icon path={icons.eye} />
          {text.watchers(watchers)}
        </li>
      )}
    </ul>
  );
}
