// Retells a solver's proof from the board as the player sees it, with the flags that are right.
import { Budget } from "../../solver/budget";
import { MINE, type Position, UNDECIDED } from "../../solver/position";
import { solve } from "../../solver/solve";
import type { Place, ProofStep } from "../proof";
import { flagsOf, positionOf, type Visible } from "../visible";
import { byCases } from "./cases";
import { chainTo } from "./chains";
import { countTo } from "./counting";
import { Knowledge } from "./knowledge";
import { decidedBy, type Link, numbersOf, without } from "./link";
import { obviousMines, simpleLinks } from "./simple";
import { type Claim, refute, type Scope } from "./supposing";

/** A page tells a proof on its own thread, so these stay near a tenth of a second. */
export const SOLVE_STEPS = 3_000_000;
const SEARCH_STEPS = 10_000_000;
const MOST_CLAIMS_TRIED = 6;
const MOST_NUMBERS_SEARCHED = 60;

export interface ToldStep extends Link {
  /** The step of the proof that it helps to tell. */
  readonly index: number;
}

/** With a goal, only what leads to that cell is told; without one, every cell of every step. */
export function walkThrough(
  steps: readonly ProofStep[],
  visible: Visible,
  goal?: Place,
): ToldStep[] {
  return steps.length === 0 ? [] : new Teller(visible).tell(steps, goal);
}

const shortestOf = (tellings: readonly (readonly Link[] | undefined)[]) =>
  tellings.filter((links) => links !== undefined).sort((a, b) => a.length - b.length)[0];

class Teller {
  readonly #visible: Visible;
  readonly #known: Knowledge;
  readonly #solved: Position;
  readonly #budget = new Budget(SEARCH_STEPS);

  constructor(visible: Visible) {
    this.#visible = visible;
    this.#known = Knowledge.of(visible);
    this.#solved = positionOf(visible);
    solve(this.#solved, new Budget(SOLVE_STEPS));
  }

  tell(given: readonly ProofStep[], goal: Place | undefined): ToldStep[] {
    const known = this.#known;
    const own = (places: readonly Place[]) => places.map((place) => known.own(place));
    const steps = given.map((step) => ({
      ...step,
      numbers: own(step.numbers),
      mines: own(step.mines),
      safe: own(step.safe),
    }));
    const goals = goal ? own([goal]) : decidedBy(steps.at(-1)!);
    known.learn({ mines: without(this.#provedFlags(), goals), safe: [] });
    const wanted = goal ? this.#cellsLeadingTo(goals, steps) : new Set(steps.flatMap(decidedBy));
    const told: ToldStep[] = [];
    const say = (links: readonly Link[], index: number) => {
      for (const link of links) if (!link.isSupposed) known.learn(link);
      told.push(...links.map((link) => ({ ...link, index })));
    };
    if (steps.some(({ usesTotal }) => usesTotal)) say(obviousMines(known), 0);
    steps.forEach((step, index) => {
      const isOpen = (cell: Place) => wanted.has(cell) && known.isInDoubt(cell);
      while (decidedBy(step).some(isOpen) && (!goal || known.isInDoubt(goal))) {
        const cells = decidedBy(step).filter(isOpen);
        const claims = cells.map((cell) => ({ cell, isMine: step.mines.includes(cell) }));
        say(this.#nextLinks(step, claims), index);
      }
    });
    return told;
  }

  #provedFlags(): Place[] {
    const { grid, states } = this.#solved;
    return [...flagsOf(this.#visible, grid)]
      .filter((cell) => states[cell] === MINE)
      .map((cell) => this.#known.own(grid.placeOf(cell)));
  }

  /** The goals, and all that is in sight of the steps that they rest on. */
  #cellsLeadingTo(goals: readonly Place[], steps: readonly ProofStep[]): Set<Place> {
    const known = this.#known;
    const wanted = new Set<Place>();
    const inSight = new Set(goals);
    for (const step of steps.toReversed()) {
      const cells = decidedBy(step).filter((cell) => inSight.has(cell));
      if (cells.length === 0) continue;
      for (const cell of cells) wanted.add(cell);
      const seen = step.usesTotal
        ? known.cellsInDoubt()
        : known.cluesAt(step.numbers).flatMap((clue) => clue.cells);
      for (const cell of seen) inSight.add(cell);
    }
    return wanted;
  }

  /** Links that decide at least one more cell. */
  #nextLinks(step: ProofStep, claims: readonly Claim[]): readonly Link[] {
    const simple = this.#simple(step, claims);
    if (simple) return [simple];
    const links = this.#argue(step, claims);
    if (links) return [{ ...links[0]!, pattern: step.pattern }, ...links.slice(1)];
    const open = (cells: readonly Place[]) => cells.filter((cell) => this.#known.isInDoubt(cell));
    return byCases(this.#known, step, { mines: open(step.mines), safe: open(step.safe) });
  }

  #simple({ numbers }: Scope, claims: readonly Claim[]): Link | undefined {
    if (numbers.length > 2 && this.#budget.isSpent) return undefined;
    const links = [
      ...simpleLinks(this.#known, numbers.slice(0, MOST_NUMBERS_SEARCHED), this.#budget),
    ];
    const settles = (link: Link) => claims.every(({ cell }) => decidedBy(link).includes(cell));
    const link = links.find(settles) ?? links[0];
    return link && { ...link, pattern: this.#known.patternOf(numbersOf(link)) };
  }

  /** By the step's own numbers if they will do, then by any, then by way of another cell. */
  #argue(step: ProofStep, claims: readonly Claim[]): readonly Link[] | undefined {
    if (this.#budget.isSpent) return undefined;
    const known = this.#known;
    const narrow = { ...step, numbers: known.cluesAt(step.numbers).map(({ place }) => place) };
    const wide = { ...step, numbers: known.numbers() };
    const scopes = [narrow, wide].filter(({ numbers }) => numbers.length <= MOST_NUMBERS_SEARCHED);
    for (const scope of scopes) {
      const links = this.#shortestTo(scope, claims.slice(0, MOST_CLAIMS_TRIED));
      if (links) return links;
    }
    return scopes[0] && this.#shortestTo(scopes[0], this.#provableBy(scopes[0]));
  }

  #provableBy({ numbers }: Scope): Claim[] {
    const { grid, states } = this.#solved;
    const cells = new Set(this.#known.cluesAt(numbers).flatMap((clue) => clue.cells));
    return [...cells].flatMap((cell) => {
      const state = states[grid.cellAt(...cell)];
      return state === UNDECIDED ? [] : { cell, isMine: state === MINE };
    });
  }

  /** A direct argument is easier to follow than a supposition, even where it is no shorter. */
  #shortestTo(scope: Scope, claims: readonly Claim[]): readonly Link[] | undefined {
    const known = this.#known;
    const share = () => this.#budget.share(SEARCH_STEPS / 5);
    const finds = (kind: "mines" | "safe") => (link: Link) =>
      claims.some(({ cell }) => link[kind].includes(cell));
    const counts = scope.usesTotal ? claims : [];
    return (
      shortestOf([
        // Of equals, a mine comes first: the rest then tends to follow at a glance.
        chainTo(known, scope.numbers, finds("mines"), share()),
        chainTo(known, scope.numbers, finds("safe"), share()),
        ...counts.map((claim) => countTo(known, scope.numbers, claim, share())),
      ]) ?? shortestOf(claims.map((claim) => refute(known, scope, claim, share())))
    );
  }
}
