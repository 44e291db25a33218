import {
  type Clue,
  isClash,
  letterOf,
  type Link,
  namesGroup,
  type Overlap,
  type Sum,
} from "../../core/analysis/telling/link";
import type { en } from "./en";

type Text = typeof en;
type Said = (string | false)[];

function ofPair(filled: Clue, cleared: Clue, { mines, safe }: Link, text: Text): Said {
  const lessened = Object.entries({ "{a}": filled, "{b}": cleared })
    .filter(([, { value, needs }]) => value !== needs)
    .map(([name, { needs }]): [string, number] => [name, needs]);
  const reduced = lessened.length > 0 && text.reduced(lessened);
  const soSafe = safe.length > 0 && text.soSafe(safe.length);
  if (mines.length === 0) return [reduced, text.inside(filled.needs), soSafe];
  const beyond = text.beyond(filled.needs, cleared.needs, mines.length);
  return [reduced, beyond, soSafe && text.filled(cleared.needs), soSafe];
}

function ofOverlap({ group, clue, kept, shared, rest }: Overlap, link: Link, text: Text): Said {
  const other = kept === "clue" ? group : clue;
  const away = shared.bound === "least" ? other.cells.length - shared.cells.length : 0;
  return [
    text.carried(group),
    ...(kept === "clue"
      ? [text.gives(shared, away), text.needsInAll(clue)]
      : [text.takes(clue, shared, away)]),
    isClash(link) ? text.overflows(rest.mines, rest.cells.length) : text.leaves(rest),
  ];
}

function ofSum({ bound, total, left, loose }: Sum, link: Link, text: Text): Said {
  const { counted = [] } = link;
  const isExact = counted.every((group) => group.bound === "exactly");
  const sum =
    counted.length > 0 &&
    text.sum(
      counted.map((_, nth) => letterOf(nth)),
      counted.map(({ mines }) => mines),
      { bound: isExact ? "exactly" : bound, mines: total },
    );
  if (bound === "most") return [sum, text.remain(left, left - total, loose.length)];
  return [sum, isClash(link) ? text.tooFew(left) : text.takesAll(left)];
}

function said(link: Link, text: Text): Said {
  const { argument, counted = [], mines, safe } = link;
  const conclusions = [
    namesGroup(link) && text.named(letterOf(counted.length - 1)),
    mines.length > 0 && text.soMines(mines.length),
    safe.length > 0 && text.soSafe(safe.length),
  ];
  switch (argument.kind) {
    case "full": {
      const { value, covered, needs } = argument.clue;
      return [(needs === value && needs === covered ? text.full : text.fullAtLast)(needs)];
    }
    case "met":
      return [text.met(argument.clue.value, safe.length)];
    case "broken": {
      const { clue } = argument;
      return [clue.needs < 0 ? text.crowded(clue.value - clue.needs) : text.starved(clue)];
    }
    case "pair":
      return ofPair(argument.filled, argument.cleared, link, text);
    case "group": {
      const { clue, group } = argument;
      const away = group.bound === "least" ? clue.cells.length - group.cells.length : 0;
      return [text.group(clue, group, away), ...conclusions];
    }
    case "overlap":
      return [...ofOverlap(argument, link, text), ...conclusions];
    case "suppose":
    case "refuted":
      return [text[argument.kind](argument.isMine)];
    case "obvious":
      return [text.obvious(mines.length)];
    case "left": {
      const { counter, found, doubted, left } = argument;
      return [
        found + doubted.length > 0 && text.counter(counter),
        found > 0 && text.found(found),
        doubted.length > 0 && text.doubted(doubted.length),
        text.left(left),
      ];
    }
    case "sum":
      return [...ofSum(argument, link, text), ...conclusions];
    case "hard":
      return [text.hard(argument.numbers.length, argument.usesTotal, argument.ways)];
    case "case":
      return [text.way(argument.nth)];
    case "always":
      return [text.always, ...conclusions];
  }
}

/** A link in words, where {a} and {b} stand for its numbers. */
export const sentencesOf = (link: Link, text: Text): string[] =>
  said(link, text).filter((sentence) => sentence !== false);
