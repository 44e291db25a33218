// "Suppose that this is a mine. Then this is safe, and then that 2 cannot be met."
import type { Budget } from "../../solver/budget";
import { withoutSpare } from "../../solver/proof/subsets";
import type { Place } from "../proof";
import { chainTo } from "./chains";
import { failedCount } from "./counting";
import type { Knowledge } from "./knowledge";
import { decidedBy, isClash, type Link, numbersOf } from "./link";
import { brokenNumber, simpleLinks } from "./simple";

/** What a proof may look at. */
export interface Scope {
  readonly numbers: readonly Place[];
  readonly usesTotal: boolean;
}

/** A cell, and what it is to be proved. */
export interface Claim {
  readonly cell: Place;
  readonly isMine: boolean;
}

const stating = ({ cell, isMine }: Claim): Pick<Link, "mines" | "safe"> =>
  isMine ? { mines: [cell], safe: [] } : { mines: [], safe: [cell] };

/** A look is the numbers of one deduction, which is made afresh when others are dropped. */
type Look = readonly Place[];

function deduce(known: Knowledge, numbers: Look, budget: Budget): readonly Link[] | undefined {
  const simple = simpleLinks(known, numbers, budget).next().value;
  if (simple) return [simple];
  return chainTo(known, numbers, (link) => isClash(link) || decidedBy(link).length > 0, budget);
}

/** Follows the looks until something clashes. Null stands for as many as the numbers offer. */
function follow(start: Knowledge, scope: Scope, looks: readonly Look[] | null, budget: Budget) {
  const known = start.clone();
  const taken: Look[] = [];
  const links: Link[] = [];
  budget.spend(known.weight);
  for (let nth = 0; !budget.isSpent; nth++) {
    budget.spend(100 * scope.numbers.length);
    const broken = brokenNumber(known, scope.numbers);
    if (broken) return { taken, links: [...links, broken] };
    const look = looks ? looks[nth] : scope.numbers;
    // A count cannot go on from fewer than no mines.
    const canGoOn = look && (!scope.usesTotal || known.minesLeft > 0);
    const next = canGoOn ? deduce(known, look, budget) : undefined;
    if (!next && looks && canGoOn) continue;
    if (!next || (scope.usesTotal && next.at(-1)!.mines.length > known.minesLeft)) {
      const failed = scope.usesTotal && failedCount(known, scope.numbers, budget);
      return failed ? { taken, links: [...links, ...failed] } : undefined;
    }
    taken.push([...new Set(next.flatMap(numbersOf))]);
    links.push(...next);
    if (isClash(next.at(-1)!)) return { taken, links };
    known.learn(next.at(-1)!);
  }
  return undefined;
}

/** Proves a claim by following its opposite to a clash, with no link to spare. */
export function refute(
  known: Knowledge,
  scope: Scope,
  claim: Claim,
  budget: Budget,
): Link[] | undefined {
  const isMine = !claim.isMine;
  const supposition: Link = {
    argument: { kind: "suppose", isMine },
    ...stating({ ...claim, isMine }),
  };
  const start = known.clone().learn(supposition);
  budget.spend(known.weight);
  const first = follow(start, scope, null, budget);
  if (!first) return undefined;
  let shortest = first.links;
  const stillClashes = (looks: readonly Look[]) => {
    const links = follow(start, scope, looks, budget)?.links;
    if (!links || links.length > shortest.length) return false;
    shortest = links;
    return true;
  };
  withoutSpare(first.taken, stillClashes, budget);
  return [
    ...[supposition, ...shortest].map((link) => ({ ...link, isSupposed: true })),
    { argument: { kind: "refuted", isMine }, ...stating(claim) },
  ];
}
