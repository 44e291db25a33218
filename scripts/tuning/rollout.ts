// Plays a game out by the quick ranking alone. It never dies: a mine that it would hit is moved, and
// the result is the product of its guesses' safeties, which is far less noisy than a win or a loss.
import { safestFirst } from "../../core/solver/guess/candidates";
import { dueGuess } from "../../core/solver/guess/due-guess";
import { BEST_ALONE, shortlist } from "../../core/solver/guess/lookahead";
import { search } from "../../core/solver/guess/search";
import { tossRisks } from "../../core/solver/guess/toss-risks";
import { WhatIf } from "../../core/solver/guess/what-if";
import { UNDECIDED } from "../../core/solver/position";
import { seeded } from "../../test/solver/boards";
import { unlimited } from "./table";

const ENDGAME = { layouts: 400, width: 2, steps: Infinity };
const ENDGAME_CELLS = 4;
const REMEMBERED = 1_000_000;

const known = new Map();

/** A due guess alone, or else the cells of a `shortlist`. */
export function choicesAt(position, odds, limits) {
  const cells = position.cellsIn(UNDECIDED);
  const due = dueGuess(position, odds, cells, unlimited());
  if (due !== undefined) return [due];
  const whatIf = new WhatIf(position, odds, unlimited());
  const risks = tossRisks(whatIf, cells);
  if (risks.due.length > 0) return [risks.due[0]];
  const ranked = shortlist(whatIf, cells, risks, limits);
  return ranked.length > 0 ? ranked : safest(cells, odds, 1);
}

const safest = (cells, odds, count) => safestFirst(cells, odds).slice(0, count);

/** The guess, or in a small endgame the chance of winning it. */
function moveAt(position, odds) {
  if (odds.logLayouts <= Math.log(ENDGAME.layouts)) {
    const cells = position.cellsIn(UNDECIDED);
    const region = { cells, mines: position.minesLeft };
    const found = search(
      position,
      region,
      safest(cells, odds, ENDGAME_CELLS),
      ENDGAME,
      unlimited(),
    );
    if (found) return { chance: found.chance };
  }
  return { cell: choicesAt(position, odds, BEST_ALONE)[0] };
}

/** Opens a cell as if it were safe. */
export function survive(table, cell, seed) {
  if (table.mined[cell]) {
    const below = seeded(Math.imul(seed, 1021) + cell);
    table.spare(cell, () => below(2 ** 32) / 2 ** 32);
  }
  table.position.markSafe(cell);
}

/** The chance of winning from here. */
export function rollOut(table, seed) {
  if (known.size > REMEMBERED) known.clear();
  let chance = 1;
  for (let odds = table.advance(); odds; odds = table.advance()) {
    const { key } = table;
    if (!known.has(key)) known.set(key, moveAt(table.position, odds));
    const move = known.get(key);
    if (move.cell === undefined) return chance * move.chance;
    chance *= 1 - odds.chances[move.cell];
    survive(table, move.cell, seed);
  }
  return chance;
}
