import { type Clue, type Place, type ToldStep, walkThrough } from "../../core/analysis/walk";
import type { Visible } from "../../core/analysis/visible";
import type { Analysis } from "../../core/contract/types";
import type { Language } from "../options";
import { nameOfCell, symbolAt } from "../terminal/cells";
import { percent } from "../terminal/percent";
import { PROOF_WORDS, type ProofWords } from "./proof-words";
import { WORDS } from "./words";

const MOST_CELLS_NAMED = 8;
/** A count of the mines left can rest on a step for every mine on the board. */
const MOST_STEPS_SHOWN = 12;

/** The move on one line, and then its proof, a step a line. */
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
  const proof = describeProof(walkThrough(steps, visible), PROOF_WORDS[language]);
  return [sentences.join(" "), ...proof].join("\n");
}

function describeProof(steps: readonly ToldStep[], words: ProofWords): string[] {
  const lines = steps.map((step, index) => `  ${index + 1}. ${describeStep(step, words)}`);
  const hidden = lines.length - MOST_STEPS_SHOWN;
  return hidden > 1 ? [`  ${words.earlier(hidden)}`, ...lines.slice(hidden)] : lines;
}

function describeStep(step: ToldStep, words: ProofWords): string {
  const { pattern, mines, safe } = step;
  return [
    pattern && `[${words.patterns[pattern] ?? pattern}]`,
    describeArgument(step, words),
    mines.length > 0 && words.mines(listOf(mines, words)),
    safe.length > 0 && words.safe(listOf(safe, words)),
  ]
    .filter(Boolean)
    .join(" ");
}

function describeArgument({ argument, numbers }: ToldStep, words: ProofWords): string {
  const name = ({ value, place }: Clue) => words.number(value, nameOf(place));
  switch (argument.kind) {
    case "full":
    case "met":
      return words[argument.kind](name(argument.clue));
    case "pair": {
      const { filled, cleared } = argument;
      return words.pair(name(filled), filled.needs, name(cleared), cleared.needs);
    }
    case "several":
      return words.several(listOf(numbers, words));
    case "total":
      return words.total(argument.minesLeft, listOf(numbers, words));
  }
}

const nameOf = ([row, column]: Place) => `(${nameOfCell({ row, column })})`;

function listOf(places: readonly Place[], words: ProofWords): string {
  const named = places.slice(0, MOST_CELLS_NAMED).map(nameOf).join(" ");
  const more = places.length - MOST_CELLS_NAMED;
  return more > 0 ? `${named} ${words.more(more)}` : named;
}
