import {
  type Clue,
  type Group,
  isClash,
  letterOf,
  type Link,
  namesGroup,
  type Overlap,
  type Sum,
} from "../../core/analysis/telling/link";
import type { Messages } from "../text/catalogue";
import { listOf } from "../text/lists";

type Text = Messages["proof"];
type Said = (string | false)[];

/** They stay in the sentence, where the numbers are then drawn as they are marked on the board. */
const a = "{a}";
const b = "{b}";

const needsOf = ({ value, needs }: Clue) => ({ a, needs, more: needs !== value });
const holdsOf = ({ cells, bound, mines }: Group) => ({ cells: cells.length, bound, mines });

function reducedOf(filled: Clue, cleared: Clue, text: Text): string | false {
  const [first, second] = [filled, cleared].map(({ value, needs }) => value !== needs);
  if (first && second)
    return text.bothReduced({ a, b, aNeeds: filled.needs, bNeeds: cleared.needs });
  if (first) return text.reduced({ a, needs: filled.needs });
  return second === true && text.reduced({ a: b, needs: cleared.needs });
}

function ofPair(filled: Clue, cleared: Clue, { mines, safe }: Link, text: Text): Said {
  const reduced = reducedOf(filled, cleared, text);
  const soSafe = safe.length > 0 && text.soSafe({ count: safe.length });
  if (mines.length === 0) return [reduced, text.inside({ a, b, count: filled.needs }), soSafe];
  const beyond = text.beyond({ a, b, count: filled.needs, room: cleared.needs, own: mines.length });
  return [reduced, beyond, soSafe && text.filled({ b, room: cleared.needs }), soSafe];
}

function ofOverlap({ group, clue, kept, shared, rest }: Overlap, link: Link, text: Text): Said {
  const other = kept === "clue" ? group : clue;
  const away = shared.bound === "least" ? other.cells.length - shared.cells.length : 0;
  return [
    text.carried(holdsOf(group)),
    ...(kept === "clue"
      ? [text.gives({ a, ...holdsOf(shared), away }), text.needsInAll(needsOf(clue))]
      : [text.takes({ ...needsOf(clue), ...holdsOf(shared), away })]),
    isClash(link)
      ? text.overflows({ least: rest.mines, cells: rest.cells.length })
      : text.leaves(holdsOf(rest)),
  ];
}

function ofSum({ bound, total, left, loose }: Sum, link: Link, text: Text): Said {
  const { counted = [] } = link;
  const isExact = counted.every((group) => group.bound === "exactly");
  const sum =
    counted.length > 0 &&
    text.sum({
      groups: counted.length,
      letters: listOf(counted.map((_, nth) => letterOf(nth))),
      terms: counted.map(({ mines }) => mines).join(" + "),
      bound: isExact ? "exactly" : bound,
      mines: total,
    });
  const rest = left - total;
  const cells = loose.length;
  if (bound === "most") return [sum, text.remain({ left, rest, cells, fits: rest <= cells })];
  return [sum, isClash(link) ? text.tooFew({ left }) : text.takesAll({ left })];
}

function said(link: Link, text: Text): Said {
  const { argument, counted = [], mines, safe } = link;
  const conclusions = [
    namesGroup(link) && text.named({ letter: letterOf(counted.length - 1) }),
    mines.length > 0 && text.soMines({ count: mines.length }),
    safe.length > 0 && text.soSafe({ count: safe.length }),
  ];
  switch (argument.kind) {
    case "full": {
      const { value, covered, needs } = argument.clue;
      return [
        (needs === value && needs === covered ? text.full : text.fullAtLast)({ a, cells: needs }),
      ];
    }
    case "met":
      return [text.met({ a, value: argument.clue.value, safe: safe.length })];
    case "broken": {
      const { clue } = argument;
      return [
        clue.needs < 0
          ? text.crowded({ a, touched: clue.value - clue.needs })
          : text.starved({ ...needsOf(clue), cells: clue.cells.length }),
      ];
    }
    case "pair":
      return ofPair(argument.filled, argument.cleared, link, text);
    case "group": {
      const { clue, group } = argument;
      const away = group.bound === "least" ? clue.cells.length - group.cells.length : 0;
      return [text.group({ ...needsOf(clue), ...holdsOf(group), away }), ...conclusions];
    }
    case "overlap":
      return [...ofOverlap(argument, link, text), ...conclusions];
    case "suppose":
    case "refuted":
      return [text[argument.kind]({ isMine: argument.isMine })];
    case "obvious":
      return [text.obvious({ count: mines.length })];
    case "left": {
      const { counter, found, doubted, left } = argument;
      return [
        found + doubted.length > 0 && text.counter({ count: counter }),
        found > 0 && text.found({ count: found }),
        doubted.length > 0 && text.doubted({ count: doubted.length }),
        text.left({ count: left }),
      ];
    }
    case "sum":
      return [...ofSum(argument, link, text), ...conclusions];
    case "hard": {
      const { numbers, usesTotal, ways } = argument;
      return [
        text.hard({ numbers: numbers.length, usesTotal }),
        ways === null ? text.tooManyWays : text.ways({ ways }),
      ];
    }
    case "case":
      return [text.way({ nth: argument.nth })];
    case "always":
      return [text.always, ...conclusions];
  }
}

/** A link in words, where {a} and {b} stand for its numbers. */
export const sentencesOf = (link: Link, text: Text): string[] =>
  said(link, text).filter((sentence) => sentence !== false);
