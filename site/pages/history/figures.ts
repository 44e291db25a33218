import { efficiencyOf, speedOf, type Summary } from "../../history/summary";
import { commonText } from "../../text";
import { seconds } from "../../text/figures";

const NONE = "–";
const PAGES = { game: "g", import: "g", race: "r", party: "p", duel: "d" };

/** One's game in a race or a party has a size. The race or party itself has none. */
export const pathOf = ({ kind, id, size }: Summary): string => `/${size ? "g" : PAGES[kind]}/${id}`;

export const timeText = (elapsedMs: number | null | undefined): string =>
  typeof elapsedMs === "number" ? commonText().seconds(seconds(elapsedMs)) : NONE;

export const speedText = (game: Summary): string => speedOf(game)?.toFixed(2) ?? NONE;

export function efficiencyText(game: Summary): string {
  const efficiency = efficiencyOf(game);
  return efficiency === undefined ? NONE : `${Math.round(100 * efficiency)}%`;
}
