import type { Place } from "../../core/analysis/proof";
import { type Clue, type Link, numbersOf } from "../../core/analysis/telling/link";
import type { Messages } from "../text/catalogue";
import { paragraphOf } from "../text/lists";
import { placeOf } from "../text/place";
import { notesOfLink, DOT } from "./link-notes";
import { sentencesOf } from "./sentences";
import { proofText } from "./text";

const MOST_CELLS_SPOKEN = 8;

function cluesOf({ argument }: Link): Partial<Record<string, Clue>> {
  if (argument.kind === "pair") return { "{a}": argument.filled, "{b}": argument.cleared };
  return "clue" in argument ? { "{a}": argument.clue } : {};
}

/** What the marks on the board say, for someone who cannot see them. */
export function Spoken(
  places: Partial<Record<keyof Messages["proof"]["spoken"], readonly Place[]>>,
) {
  const said = Object.entries(proofText().spoken).flatMap(([kind, name]) => {
    const some = places[kind as keyof typeof places]?.slice(0, MOST_CELLS_SPOKEN) ?? [];
    const named = some.map(([row, column]) => placeOf({ row, column }));
    return named.length > 0 ? ` ${name}: ${named.join("; ")}.` : [];
  });
  return <span class="visually-hidden">{said}</span>;
}

export function StepSentence({ step }: { step: Link }) {
  const text = proofText();
  const { pattern, isSupposed, argument, mines, safe } = step;
  const clues = cluesOf(step);
  const parts = paragraphOf(sentencesOf(step, text)).split(/(\{[ab]\})/);
  const notes = notesOfLink(step, []);
  const placesOf = (some: typeof notes) => some.map(({ row, column }): Place => [row, column]);
  const striped = placesOf(notes.filter(({ isStriped }) => isStriped));
  const dotted = placesOf(notes.filter(({ label }) => label === DOT));
  const laid = argument.kind === "case" ? argument.laid : mines;
  return (
    <>
      {pattern && <b class="proof-pattern">{text.pattern({ name: pattern })}</b>}{" "}
      {isSupposed && argument.kind !== "suppose" && (
        <b class="proof-pattern supposed">{text.supposed}</b>
      )}{" "}
      {parts.map((part) => {
        const clue = clues[part];
        const kind = part === "{a}" ? "because" : "beside";
        return clue ? <b class={`proof-number ${kind}`}>{clue.value}</b> : part;
      })}
      <Spoken numbers={numbersOf(step)} mines={laid} {...{ striped, dotted, safe }} />
    </>
  );
}
