import { NoGuessPlacer } from "../../advice/no-guess-placer";
import type { Chance } from "../../chance/chance";
import type { Settings } from "../../contract/settings";
import { type MinePlacer, RandomPlacer } from "../../domain/minesweeper/laying/placers";

export const randomPlacerFor = ({ noGuess, firstOpen }: Settings, chance: Chance): MinePlacer =>
  noGuess ? new NoGuessPlacer(chance) : new RandomPlacer(firstOpen, chance);
