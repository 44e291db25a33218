import type { Visible } from "../../core/analysis/visible";
import type { Analysis } from "../../core/contract/types";
import { describeHint } from "../play/hint";
import { columnsThatFit, withRulers } from "../terminal/board";
import { colours } from "../terminal/colours";
import { percent } from "../terminal/percent";
import { wrapped } from "../terminal/wrap";

const CELL_WIDTH = "100%".length;

export function reportOn(analysis: Analysis, visible: Visible): string {
  const cells = analysis.probabilities.map((chances, row) =>
    chances.map((chance, column) => drawCell(chance, visible.board[row]?.[column] ?? "")),
  );
  const hint = describeHint(analysis, visible, "en");
  const words = [hint ? `As column, row: ${hint}` : "Every covered cell is a mine."];
  if (!analysis.exact) words.push("These are estimates, but each 0% and 100% is proved.");
  return [...panelsOf(cells), wrapped(words.join("\n"))].join("\n\n");
}

/** A board that is too wide for a line is cut into even parts, one below the other. */
function panelsOf(cells: readonly string[][]): string[] {
  const columns = cells[0]?.length ?? 0;
  const panels = Math.ceil(columns / columnsThatFit(cells.length, CELL_WIDTH));
  const each = Math.ceil(columns / panels);
  return Array.from({ length: panels }, (_, panel) => {
    const column = panel * each;
    const part = cells.map((row) => row.slice(column, column + each));
    return withRulers(part, CELL_WIDTH, { row: 0, column });
  });
}

function drawCell(chance: number | null, symbol: string): string {
  if (chance === null) return colours.dim(symbol.padStart(CELL_WIDTH));
  const text = percent(chance).padStart(CELL_WIDTH);
  if (chance === 0) return colours.green(text);
  return chance === 1 ? colours.red(text) : text;
}
