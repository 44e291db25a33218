import type { Recipe } from "../../../core/client/game/replica";
import { trusted } from "../../../core/contract/result";
import { settingsForLayout } from "../../../core/contract/settings";
import type { Rows } from "../../../core/domain/minesweeper/board/rows";
import { dimensionsOf } from "../../../core/formats/mines";

export const recipeFor = (layout: Rows, spread: 4 | 8 = 8): Recipe => ({
  settings: trusted(settingsForLayout({ spread }, dimensionsOf(layout))),
  layout,
});
