import type { Clue, Place, ToldStep } from "../../core/analysis/walk";
import { placeOf } from "../text/place";
import { proofText } from "./text";

const MOST_CELLS_SPOKEN = 6;

function pairSentences(filled: Clue, cleared: Clue, { mines, safe }: ToldStep): string[] {
  const text = proofText();
  const lessened = Object.entries({ "{a}": filled, "{b}": cleared })
    .filter(([, { value, needs }]) => value !== needs)
    .map(([name, { needs }]): [string, number] => [name, needs]);
  const reduced = lessened.length > 0 ? [text.reduced(lessened)] : [];
  const soSafe = safe.length > 0 ? [text.soSafe(safe.length)] : [];
  if (mines.length === 0) return [...reduced, text.inside(filled.needs), ...soSafe];
  const beyond = text.beyond(filled.needs, cleared.needs, mines.length);
  return [...reduced, beyond, ...soSafe.flatMap((end) => [text.filled(cleared.needs), end])];
}

function sentencesOf(step: ToldStep): string[] {
  const text = proofText();
  const { argument, numbers, mines, safe } = step;
  const conclusions = [
    ...(mines.length > 0 ? [text.soMines(mines.length)] : []),
    ...(safe.length > 0 ? [text.soSafe(safe.length)] : []),
  ];
  switch (argument.kind) {
    case "full": {
      const { value, covered, needs } = argument.clue;
      return [(value === covered ? text.full : text.fullAtLast)(needs)];
    }
    case "met":
      return [text.met(argument.clue.value, safe.length)];
    case "pair":
      return pairSentences(argument.filled, argument.cleared, step);
    case "several":
      return [text.several(numbers.length), ...conclusions];
    case "total":
      return [text.total(argument.minesLeft, numbers.length), ...conclusions];
  }
}

function cluesOf({ argument }: ToldStep): Partial<Record<string, Clue>> {
  if (argument.kind === "pair") return { "{a}": argument.filled, "{b}": argument.cleared };
  return "clue" in argument ? { "{a}": argument.clue } : {};
}

/** What the marks on the board say, for someone who cannot see them. */
export function Spoken(places: Partial<Record<"numbers" | "mines" | "safe", readonly Place[]>>) {
  const said = Object.entries(proofText().spoken).flatMap(([kind, name]) => {
    const some = places[kind as keyof typeof places]?.slice(0, MOST_CELLS_SPOKEN) ?? [];
    const named = some.map(([row, column]) => placeOf({ row, column }));
    return named.length > 0 ? ` ${name}: ${named.join("; ")}.` : [];
  });
  return <span class="visually-hidden">{said}</span>;
}

export function StepSentence({ step }: { step: ToldStep }) {
  const { pattern, numbers, mines, safe } = step;
  const clues = cluesOf(step);
  const parts = sentencesOf(step)
    .join(" ")
    .split(/(\{[ab]\})/);
  return (
    <>
      {pattern && <b class="proof-pattern">{proofText().pattern(pattern)}</b>}{" "}
      {parts.map((part) => {
        const clue = clues[part];
        const kind = part === "{a}" ? "because" : "beside";
        return clue ? <b class={`proof-number ${kind}`}>{clue.value}</b> : part;
      })}
      <Spoken numbers={numbers} mines={mines} safe={safe} />
    </>
  );
}
