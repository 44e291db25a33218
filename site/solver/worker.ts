// The solver, off the page's thread.
import { expose } from "comlink";
import { analysePosition } from "../../core/analysis/analysis";
import { playFewestClicks } from "../../core/analysis/fewest-clicks";
import { lessonsOfMoves, puzzlesOfMistakes } from "../../core/analysis/lessons/played-moves";
import { proveCell } from "../../core/analysis/proof";
import { reviewMoves } from "../../core/analysis/review";
import { wasteIn } from "../../core/analysis/waste";
import { mapped } from "../../core/contract/result";
import type { Settings } from "../../core/contract/settings";
import type { Cell } from "../../core/contract/types";
import { placerFor } from "../../core/engine/placers";
import { secureRandom } from "../random";

const tasks = {
  isReady: () => true,
  analysePosition,
  proveCell,
  reviewMoves,
  wasteIn,
  playFewestClicks,
  lessonsOfMoves,
  puzzlesOfMistakes,
  layMines: (settings: Settings, start: Cell) =>
    mapped(placerFor(settings, secureRandom).place(start), (layout) => layout.toSnapshot()),
};

export type SolverTasks = typeof tasks;

expose(tasks);
