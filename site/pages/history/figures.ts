import type { Played } from "../../../core/player/facts";
import type { Figure } from "../../../core/player/form";
import { efficiencyOf, speedOf } from "../../../core/player/played";
import { decimal, timeOf } from "../../text/figures";
import { percentage } from "../../text/percentage";

const NONE = "–";

export const pathOf = ({ kind, id }: Played): string => `/${kind === "duel" ? "d" : "g"}/${id}`;

export const timeText = (elapsedMs: number | null | undefined): string =>
  typeof elapsedMs === "number" ? timeOf(elapsedMs) : NONE;

export function figureText(figure: Figure, value: number | undefined): string {
  if (value === undefined) return NONE;
  if (figure === "time") return timeText(value);
  return figure === "speed" ? decimal(value) : percentage(value);
}

export const speedText = (game: Played): string => figureText("speed", speedOf(game));

export const efficiencyText = (game: Played): string =>
  figureText("efficiency", efficiencyOf(game));
