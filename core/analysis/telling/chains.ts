// "These cells hold one mine, so those hold two": a group is carried from one number to the next.
import type { Budget } from "../../solver/budget";
import type { Place } from "../proof";
import type { Knowledge } from "./knowledge";
import { type Clue, type Group, type Link, type Overlap, remark, within, without } from "./link";

export interface Chain {
  /** What the last link shows. */
  readonly group: Group;
  readonly links: readonly Link[];
}

const groupOf = ({ cells, needs }: Clue): Group => ({ cells, bound: "exactly", mines: needs });

/** What `other` takes out of `kept`, wherever that says something of the rest. */
function* subtract(kept: Group, other: Group): Generator<Pick<Overlap, "shared" | "rest">> {
  const both = within(kept.cells, other.cells);
  const cells = without(kept.cells, both);
  const away = other.cells.length - both.length;
  const split = (inShared: Group["bound"], mines: number, bound: Group["bound"]) => ({
    shared: { cells: both, bound: inShared, mines },
    rest: { cells, bound, mines: kept.mines - mines },
  });
  if (kept.bound === "exactly" && other.bound === "exactly" && away === 0) {
    const isTelling = kept.mines > other.mines || (kept.mines === other.mines && cells.length > 0);
    if (isTelling) yield split("exactly", other.mines, "exactly");
    return;
  }
  const hasCeiling = kept.bound !== "most" && other.bound !== "least";
  if (hasCeiling && other.mines < Math.min(both.length, kept.mines)) {
    yield split("most", other.mines, "least");
  }
  const least = other.mines - away;
  const hasFloor = kept.bound !== "least" && other.bound !== "most" && least > 0;
  if (hasFloor && least <= kept.mines && kept.mines - least < cells.length) {
    yield split("least", least, "most");
  }
}

function* overlapsOf(group: Group, clue: Clue): Generator<Overlap> {
  const parts = { kind: "overlap", group, clue } as const;
  for (const split of subtract(groupOf(clue), group)) yield { ...parts, kept: "clue", ...split };
  for (const split of subtract(group, groupOf(clue))) yield { ...parts, kept: "group", ...split };
}

function linkOf(argument: Overlap): Link {
  const { cells, bound, mines } = argument.rest;
  return {
    argument,
    mines: bound !== "most" && mines === cells.length ? cells : [],
    safe: bound !== "least" && mines === 0 ? cells : [],
  };
}

/** Every group that up to `longest` links can reach, shortest first. */
export function* chainsOf(
  known: Knowledge,
  numbers: readonly Place[],
  longest: number,
  budget: Budget,
): Generator<Chain> {
  const clues = known.cluesAt(numbers);
  const seen = new Set<string>();
  const isNew = ({ cells, bound, mines }: Group) =>
    seen.size < seen.add(`${cells} ${bound} ${mines}`).size;
  const chains: Chain[] = clues.flatMap((clue) => {
    const group = groupOf(clue);
    return isNew(group) ? { group, links: [remark({ kind: "group", clue, group })] } : [];
  });
  yield* chains;
  for (const { group, links } of chains) {
    if (links.length === longest || budget.isSpent) return;
    budget.spend(15 * clues.length);
    for (const clue of clues) {
      if (!clue.cells.some((cell) => group.cells.includes(cell))) continue;
      budget.spend(300);
      for (const overlap of overlapsOf(group, clue)) {
        if (!isNew(overlap.rest)) continue;
        chains.push({ group: overlap.rest, links: [...links, linkOf(overlap)] });
        yield chains.at(-1)!;
      }
    }
  }
}

const LONGEST_CHAIN = 10;

/** The shortest chain whose last link passes the test. */
export function chainTo(
  known: Knowledge,
  numbers: readonly Place[],
  isEnd: (link: Link) => boolean,
  budget: Budget,
): readonly Link[] | undefined {
  for (const { links } of chainsOf(known, numbers, LONGEST_CHAIN, budget)) {
    if (isEnd(links.at(-1)!)) return links;
  }
  return undefined;
}
