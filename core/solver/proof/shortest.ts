// Picks the fewest inferences that lead to a goal. They share premises, so this is a search.
import type { Budget } from "../budget";
import type { Inference } from "./inference";

/** Longer proofs are taken as they come. */
const MOST_STEPS_SEARCHED = 12;

export interface Derivation {
  readonly goal: number;
  readonly steps: readonly Inference[];
}

/** Some goal must follow from the inferences. Among equal proofs, the earlier goal wins. */
export function shortestDerivation(
  inferences: readonly Inference[],
  goals: readonly number[],
  budget: Budget,
): Derivation {
  const { ways, depths } = chainForward(inferences);
  const reached = goals.filter((goal) => ways.has(goal));
  const nearest = reached.reduce((best, goal) =>
    depths.get(goal)! < depths.get(best)! ? goal : best,
  );
  const first = firstDerivation(nearest, ways);
  const most = Math.min(first.steps.length, MOST_STEPS_SEARCHED);
  for (let limit = depths.get(nearest)!; limit <= most; limit++) {
    const search = new Search(ways, limit, budget);
    for (const goal of reached) if (depths.get(goal)! <= limit) search.from(goal);
    if (search.best) return search.best;
  }
  return first;
}

/** For each cell, the inferences that reach it, soonest first. */
type Ways = ReadonlyMap<number, readonly Inference[]>;

function append<Value>(lists: Map<number, Value[]>, key: number, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** Takes every inference as soon as its premises are known. A cell's depth is its round. */
function chainForward(inferences: readonly Inference[]) {
  const ways = new Map<number, Inference[]>();
  const depths = new Map<number, number>();
  const waiting = new Map<number, number[]>();
  const missing = inferences.map(({ premises }, index) => {
    for (const premise of premises) append(waiting, premise, index);
    return premises.length;
  });
  let ready = inferences.filter(({ premises }) => premises.length === 0);
  for (let depth = 1; ready.length > 0; depth++) {
    const next: Inference[] = [];
    for (const inference of ready) {
      for (const cell of inference.cells) {
        append(ways, cell, inference);
        if (depths.has(cell)) continue;
        depths.set(cell, depth);
        for (const index of waiting.get(cell) ?? []) {
          if (--missing[index]! === 0) next.push(inferences[index]!);
        }
      }
    }
    ready = next;
  }
  return { ways, depths };
}

/** Reaches each cell the way it was first reached, which can never go round in a circle. */
function firstDerivation(goal: number, ways: Ways): Derivation {
  const needed = new Set([goal]);
  const steps = new Set<Inference>();
  for (const [cell, [first]] of [...ways].toReversed()) {
    if (!needed.has(cell)) continue;
    steps.add(first!);
    for (const premise of first!.premises) needed.add(premise);
  }
  return { goal, steps: [...steps].toReversed() };
}

/** What is left to do: cells to prove, and steps to take once the cells before them are. */
type Agenda = { readonly cell: number; readonly by?: Inference; readonly rest: Agenda } | undefined;

/** Tries every derivation of at most `limit` steps, and keeps the one of least effort. */
class Search {
  best: Derivation | undefined;
  #leastEffort = Infinity;
  #goal = 0;
  readonly #taken: Inference[] = [];
  readonly #ways: Ways;
  readonly #limit: number;
  readonly #budget: Budget;

  constructor(ways: Ways, limit: number, budget: Budget) {
    this.#ways = ways;
    this.#limit = limit;
    this.#budget = budget;
  }

  from(goal: number): void {
    this.#goal = goal;
    this.#work({ cell: goal, rest: undefined }, 0, 0);
  }

  #work(agenda: Agenda, steps: number, effort: number): void {
    this.#budget.spend(10 + 2 * steps);
    if (effort >= this.#leastEffort || this.#budget.isSpent) return;
    if (!agenda) {
      this.best = { goal: this.#goal, steps: [...this.#taken] };
      this.#leastEffort = effort;
    } else if (agenda.by) {
      this.#taken.push(agenda.by);
      this.#work(agenda.rest, steps, effort);
      this.#taken.pop();
    } else if (this.#taken.some(({ cells }) => cells.includes(agenda.cell))) {
      this.#work(agenda.rest, steps, effort);
    } else if (steps < this.#limit && !isPursued(agenda.cell, agenda.rest)) {
      for (const by of this.#ways.get(agenda.cell)!) {
        let next: Agenda = { cell: agenda.cell, by, rest: agenda.rest };
        for (const cell of by.premises.toReversed()) next = { cell, rest: next };
        this.#budget.spend(3 * by.premises.length);
        this.#work(next, steps + 1, effort + by.effort);
      }
    }
  }
}

function isPursued(cell: number, agenda: Agenda): boolean {
  for (let task = agenda; task; task = task.rest) if (task.by && task.cell === cell) return true;
  return false;
}
