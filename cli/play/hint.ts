import type { Place } from "../../core/analysis/proof";
import {
  type Clue,
  type Group,
  isClash,
  letterOf,
  type Link,
  namesGroup,
} from "../../core/analysis/telling/link";
import { walkThrough } from "../../core/analysis/telling/walk";
import { wrongFlagIn } from "../../core/analysis/telling/wrong-flags";
import type { Visible } from "../../core/analysis/visible";
import type { Analysis } from "../../core/contract/types";
import type { Language } from "../options";
import { nameOfCell, symbolAt } from "../terminal/cells";
import { percent } from "../terminal/percent";
import { PROOF_WORDS, type ProofWords } from "./proof-words";
import { WORDS } from "./words";

const MOST_CELLS_NAMED = 8;

/** A wrong flag, if there is one, and then the move: each on one line, with its proof below. */
export function describeHint(analysis: Analysis, visible: Visible, language: Language): string {
  const { move, mineProbability, reason, steps } = analysis;
  if (!move) return "";
  const words = WORDS[language];
  const cell = nameOfCell(move);
  const sentences = [
    mineProbability
      ? words.guess(cell, percent(mineProbability))
      : words.safe(cell, (reason && words.reasons[reason]) ?? "").trim(),
  ];
  if (symbolAt(visible.board, move) === "F") sentences.push(words.wrongFlag);
  const proofWords = PROOF_WORDS[language];
  const wrong = wrongFlagIn(visible);
  const warning = wrong && [
    proofWords.wrongFlag(nameOf(wrong.flag)),
    ...describeProof(walkThrough(wrong.steps, visible, wrong.flag), proofWords),
  ];
  const proof = describeProof(walkThrough(steps, visible, [move.row, move.column]), proofWords);
  return [...(warning ?? []), sentences.join(" "), ...proof].join("\n");
}

const describeProof = (steps: readonly Link[], words: ProofWords): string[] =>
  steps.map((step, index) => `  ${index + 1}. ${describeStep(step, words)}`);

function describeStep(step: Link, words: ProofWords): string {
  const { pattern, isSupposed, argument, counted = [], mines, safe } = step;
  return [
    pattern && `[${words.patterns[pattern] ?? pattern}]`,
    isSupposed && argument.kind !== "suppose" && words.supposed,
    describeArgument(step, words),
    namesGroup(step) && words.named(letterOf(counted.length - 1)),
    isClash(step) && words.clash,
    mines.length > 0 && words.mines(listOf(mines, words)),
    safe.length > 0 && words.safe(listOf(safe, words)),
  ]
    .filter(Boolean)
    .join(" ");
}

function describeArgument({ argument, counted = [] }: Link, words: ProofWords): string {
  const name = ({ value, place }: Clue) => words.number(value, nameOf(place));
  const held = ({ cells, bound, mines }: Group) => words.held(bound, mines, listOf(cells, words));
  switch (argument.kind) {
    case "full":
    case "met":
      return words[argument.kind](name(argument.clue));
    case "broken":
      return words[argument.clue.needs < 0 ? "crowded" : "starved"](name(argument.clue));
    case "pair": {
      const { filled, cleared } = argument;
      return words.pair(name(filled), filled.needs, name(cleared), cleared.needs);
    }
    case "group":
      return words.group(name(argument.clue), argument.clue.needs, held(argument.group));
    case "overlap": {
      const { clue, shared, rest } = argument;
      return words.overlap(name(clue), clue.needs, held(shared), held(rest));
    }
    case "left":
      return words.left(argument.left, argument.counter, argument.found, argument.doubted.length);
    case "sum": {
      const terms = counted.map(({ mines }) => mines).join(" + ");
      const sum = counted.length > 0 && words.sum(argument.bound, terms, argument.total);
      return [sum, words.loose(argument.left, argument.loose.length)].filter(Boolean).join(" ");
    }
    case "hard":
      return words.hard(listOf(argument.numbers, words), argument.ways);
    case "case":
      return words.way(argument.nth, argument.laid.map(nameOf).join(" "));
    default:
      return words[argument.kind];
  }
}

const nameOf = ([row, column]: Place) => `(${nameOfCell({ row, column })})`;

function listOf(places: readonly Place[], words: ProofWords): string {
  const named = places.slice(0, MOST_CELLS_NAMED).map(nameOf).join(" ");
  const more = places.length - MOST_CELLS_NAMED;
  return more > 0 ? `${named} ${words.more(more)}` : named;
}
