import type { PartyPlayer } from "../../../../core/contract/types";
import { timeOf } from "../../../text/figures";
import { percentage } from "../../../text/percentage";
import { Icon, icons } from "../../../ui/icons";
import { useSecondsUntil } from "../session/use-seconds";
import { partyText } from "../text";
import { useMemo } from "preact/hooks";

export const SNOWFLAKE =
  "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9.5 3.5 12 6l2.5-2.5M9.5 20.5 12 18l2.5 2.5";

/** Rounded down, so that only a cleared board is 100. */
export const percentOf = ({ progress }: PartyPlayer): number => Math.floor(progress * 100);

export const resultOf = (player: PartyPlayer): string =>
  player.timeMs === null ? percentage(percentOf(player) / 100) : timeOf(player.timeMs);

/** Those who have a place, and then the rest by how far they have come. */
export const inRunningOrder = (players: readonly PartyPlayer[]): PartyPlayer[] =>
  [...players].sort(
    (one, other) =>
      (one.place ?? players.length + 1) - (other.place ?? players.length + 1) ||
      other.progress - one.progress ||
      other.opened - one.opened,
  );

/** It counts down from whenever `told` was new. */
export function useFrozenSeconds(told: { readonly frozenMs: number }): number {
  return useSecondsUntil(useMemo(() => Date.now() + told.frozenMs, [told]));
}

/** The mines that a player has hit, or the snowflake while one of them holds the player. */
export function Hits({ player }: { player: PartyPlayer }) {
  const text = partyText();
  const isFrozen = useFrozenSeconds(player) > 0;
  if (player.hits === 0) return null;
  const label = isFrozen ? text.frozen : text.hits({ count: player.hits });
  return (
    <span class={isFrozen ? "hits frozen" : "hits"} role="img" aria-label={label} title={label}>
      <Icon path={isFrozen ? SNOWFLAKE : icons.mine} />
      {player.hits}
    </span>
  );
}

export function Medal({ place }: { place: number | null }) {
  return (
    <span class="medal" data-place={place}>
      {place ?? "–"}
    </span>
  );
}
