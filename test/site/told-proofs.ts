import { walkThrough } from "../../core/analysis/telling/walk";
import { notesOfLink } from "../../site/proof/link-notes";
import { sentencesOf } from "../../site/proof/sentences";
import { english } from "./messages-in";
import { faultsInTelling } from "./sentence-checker/reader";

export const asShown = (links) =>
  links.map((link, nth) => ({
    sentences: sentencesOf(link, english.proof),
    notes: notesOfLink(link, links.slice(0, nth)),
  }));

/** Tells a proof as the site does, and checks it. `chances` tell the checker the proved flags. */
export function tell(visible, chances, steps, goal) {
  const links = walkThrough(steps, visible, goal);
  const shown = asShown(links);
  const isProvedMine = (row, column) =>
    chances[row][column] === 1 && `${[row, column]}` !== `${goal}`;
  const faults = faultsInTelling(visible, isProvedMine, shown, goal, isMineIn(steps, goal));
  return { links, shown, faults, text: shown.map(({ sentences }) => sentences.join(" ")) };
}

const isMineIn = (steps, goal) => steps.at(-1).mines.some((mine) => `${mine}` === `${goal}`);

export const tellHint = (visible, { probabilities, steps, move }) =>
  tell(visible, probabilities, steps, [move.row, move.column]);
