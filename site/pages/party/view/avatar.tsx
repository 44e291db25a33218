import type { PartyPlayer } from "../../../../core/contract/types";

type Named = Pick<PartyPlayer, "player" | "name">;

/** Steps of the golden angle keep the colours of any number of players far apart. */
export const colourOf = ({ player }: Named) => ({
  "--hue": Math.round(player * 137.5 + 250) % 360,
});

export function Avatar({ player }: { player: Named }) {
  const [initial = ""] = player.name;
  return (
    <span class="avatar" style={colourOf(player)} aria-hidden="true">
      {initial.toLocaleUpperCase()}
    </span>
  );
}
