import type { Played } from "../../../core/player/facts";
import { efficiencyOf, speedOf } from "../../../core/player/played";
import { commonText } from "../../text";
import { seconds } from "../../text/figures";

const NONE = "–";

export const pathOf = ({ kind, id }: Played): string => `/${kind === "duel" ? "d" : "g"}/${id}`;

export const timeText = (elapsedMs: number | null | undefined): string =>
  typeof elapsedMs === "number" ? commonText().seconds(seconds(elapsedMs)) : NONE;

export const speedText = (game: Played): string => speedOf(game)?.toFixed(2) ?? NONE;

export function efficiencyText(game: Played): string {
  const efficiency = efficiencyOf(game);
  return efficiency === undefined ? NONE : `${Math.round(100 * efficiency)}%`;
}
