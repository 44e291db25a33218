// The last resort: a step that no short argument tells is called hard, and its cases are shown.
import { Budget } from "../../solver/budget";
import type { Place } from "../proof";
import type { Knowledge } from "./knowledge";
import { type Link, remark } from "./link";
import type { Scope } from "./supposing";

const MOST_SHOWN = 24;
const MOST_CELLS = 400;
const STEPS = 2_000_000;

/** The ways to give the numbers their mines, up to one more than are shown. */
function waysOf(known: Knowledge, { numbers, usesTotal }: Scope, budget: Budget): Place[][] {
  const clues = known.cluesAt(numbers);
  const cells = [...new Set(clues.flatMap((clue) => clue.cells))];
  if (cells.length > MOST_CELLS) return [];
  const tallies = clues.map(({ needs, cells }) => ({ cells, needs, room: cells.length }));
  if (usesTotal) tallies.push({ cells, needs: known.minesLeft, room: known.cellsInDoubt().length });
  const talliesAt = cells.map((cell) => tallies.filter((tally) => tally.cells.includes(cell)));
  const ways: Place[][] = [];
  function lay(nth: number, laid: Place[]): void {
    const touched = talliesAt[nth];
    if (!touched) return void ways.push(laid);
    budget.spend(30);
    for (const mines of [1, 0]) {
      if (ways.length > MOST_SHOWN || budget.isSpent) return;
      if (touched.some(({ needs, room }) => needs < mines || needs - mines >= room)) continue;
      const take = (sign: number) => {
        for (const tally of touched) {
          tally.needs -= sign * mines;
          tally.room -= sign;
        }
      };
      take(1);
      lay(nth + 1, mines ? [...laid, cells[nth]!] : laid);
      take(-1);
    }
  }
  lay(0, []);
  return ways;
}

export function byCases(
  known: Knowledge,
  scope: Scope,
  decided: Pick<Link, "mines" | "safe">,
): Link[] {
  const budget = new Budget(STEPS);
  const numbers = known.cluesAt(scope.numbers).map(({ place }) => place);
  const { usesTotal } = scope;
  const found = waysOf(known, scope, budget);
  const isAll = found.length > 0 && found.length <= MOST_SHOWN && !budget.isSpent;
  return [
    ...(usesTotal ? [remark({ kind: "left", ...known.reckoning() })] : []),
    remark({ kind: "hard", numbers, usesTotal, ways: isAll ? found.length : null }),
    ...found
      .slice(0, MOST_SHOWN)
      .map((laid, index) => remark({ kind: "case", numbers, nth: index + 1, laid })),
    { argument: { kind: "always", numbers }, ...decided },
  ];
}
