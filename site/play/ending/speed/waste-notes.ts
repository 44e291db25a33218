import type { Waste } from "../../../../core/analysis/waste";
import type { Note } from "../../../board/types";
import { notesOfClicks } from "../../../proof/click-notes";
import { placeOf } from "../../../text/place";
import { speedText } from "./text";

export function notesOfWaste({ habit, row, column, better, opened }: Waste): Note[] {
  if (habit !== "opens") return [{ row, column, kind: "latest", label: "−1" }];
  return [...opened.map((cell): Note => ({ ...cell, kind: "safe" })), ...notesOfClicks(better)];
}

export function describeWaste(waste: Waste): string {
  const { wastes } = speedText();
  const { habit, better, opened, clicks } = waste;
  if (habit !== "opens") return wastes[habit]({ place: placeOf(waste) });
  return wastes.opens({
    flags: better.length - 1,
    place: placeOf(better.at(-1)!),
    cells: opened.length,
    saved: clicks,
  });
}
