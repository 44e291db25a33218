import { annealChords } from "./anneal";
import { Clearing, type Click } from "./clearing";
import type { Field } from "./field";

/** Clears a field with these chords. One click starts each group, which then opens itself. */
function clearWith(field: Field, chords: ReadonlySet<number>): Click[] {
  const clearing = new Clearing(field);
  const zeros = field.openings.map(([zero]) => zero!);
  for (const start of [...zeros, ...chords]) {
    // Last in, first out: the replay then moves on from where it is.
    const waiting = clearing.open(start);
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (chords.has(cell)) for (const changed of clearing.chord(cell)) waiting.push(changed);
    }
  }
  for (const cell of field.safe) clearing.open(cell);
  return clearing.clicks;
}

/** Never more clicks than `known`, which must clear the field. */
export function improveOn(field: Field, known: readonly Click[]): Click[] {
  const chords = known.filter(({ action }) => action === "chord").map(({ cell }) => cell);
  return clearWith(field, new Set(annealChords(field, chords)));
}
