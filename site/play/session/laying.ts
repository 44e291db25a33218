import { mapped, problemOf, trusted } from "../../../core/contract/result";
import type { Settings } from "../../../core/contract/settings";
import type { Cell, Problem } from "../../../core/contract/types";
import type { Rows } from "../../../core/domain/minesweeper/board/rows";
import { Blueprint } from "../../../core/domain/minesweeper/laying/blueprint";
import { randomPlacer } from "../../../core/domain/minesweeper/laying/placers";
import type { Result } from "../../../core/domain/result";
import { secureRandom } from "../../random";
import { askSolver } from "../../solver/solver";

export function layAtRandom(settings: Settings, start: Cell): Rows {
  const placer = randomPlacer(trusted(Blueprint.of(settings)), settings.firstOpen, secureRandom);
  return trusted(mapped(placer.place(start), (layout) => layout.toSnapshot()));
}

export async function layNoGuess(settings: Settings, start: Cell): Promise<Result<Rows, Problem>> {
  const asked = await askSolver(async ({ layMines }) => await layMines(settings, start));
  if (!asked.ok) return asked;
  return asked.value.ok ? asked.value : { ok: false, refusal: problemOf(asked.value.refusal) };
}
