import { secureChance, seededChance } from "../../chance/chance";
import { Game } from "../../domain/minesweeper/game/game";
import { Layout } from "../../domain/minesweeper/grid/layout";
import { Generator } from "../../domain/minesweeper/laying/generator";
import { FixedPlacer, type MinePlacer } from "../../domain/minesweeper/laying/placers";
import { trusted } from "../../domain/outcome";
import { randomPlacerFor } from "../shared/placer";
import type { GameRecord } from "./record";

export function placerFor({
  source,
  settings,
  seed,
  layout,
}: Pick<GameRecord, "source" | "settings" | "seed" | "layout">): MinePlacer {
  if (source === "layout" || source === "race") return new FixedPlacer(Layout.fromRows(layout));
  const chance = seed === null ? secureChance : seededChance(seed);
  return randomPlacerFor(settings, chance);
}

/** A game to play one request on. It is a copy, so a refused request leaves nothing behind. */
export function gameOf(record: GameRecord): Game {
  const { settings, layout, faces, status, clock, version } = record;
  const board = { layout, faces, spread: settings.spread };
  const generator = trusted(Generator.of(settings, placerFor(record)));
  return Game.restore({ status, board, clock, clicks: version }, generator);
}
