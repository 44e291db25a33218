// What a link of a proof draws on the board. Its sentences speak of these marks.
import type { Place } from "../../core/analysis/proof";
import {
  decidedBy,
  isClash,
  letterOf,
  type Link,
  numbersOf,
  within,
} from "../../core/analysis/telling/link";
import type { Note } from "../board/types";

export const DOT = "•";

const at = (places: readonly Place[], look: Omit<Note, "row" | "column">): Note[] =>
  places.map(([row, column]) => ({ row, column, ...look }));
const striped = (places: readonly Place[]) => at(places, { kind: "shared", isStriped: true });
const dotted = (places: readonly Place[]) => at(places, { kind: "shared", label: DOT });

function marksOf(link: Link): Note[] {
  const { argument } = link;
  switch (argument.kind) {
    case "pair":
      return [
        ...at([argument.cleared.place], { kind: "beside" }),
        ...striped(within(argument.filled.cells, argument.cleared.cells)),
      ];
    case "group":
      return striped(argument.group.cells);
    case "overlap":
      return [...striped(argument.group.cells), ...dotted(argument.rest.cells)];
    case "refuted":
      return dotted(decidedBy(link));
    case "left":
      return dotted(argument.doubted);
    case "sum":
      return dotted(isClash(link) && argument.bound === "most" ? argument.loose : []);
    case "case":
      return at(argument.laid, { kind: "if-mine" });
    default:
      return [];
  }
}

const findingsOf = ({ mines, safe, isSupposed }: Link): Note[] => [
  ...at(mines, { kind: isSupposed ? "if-mine" : "mine" }),
  ...at(safe, { kind: isSupposed ? "if-safe" : "safe" }),
];

/** A later note on a cell replaces an earlier one. A supposition is wiped once it is refuted. */
export function notesOfLink(link: Link, earlier: readonly Link[]): Note[] {
  const links = [...earlier, link];
  const lastFirm = links.findLastIndex(({ isSupposed }) => !isSupposed);
  const standing = links.filter(({ isSupposed }, place) => !isSupposed || place > lastFirm);
  const groups = (link.counted ?? []).flatMap(({ cells }, nth) =>
    at(cells, { kind: "group", label: letterOf(nth) }),
  );
  return [
    ...at(numbersOf(link), { kind: "because" }),
    ...groups,
    ...marksOf(link),
    ...standing.flatMap(findingsOf),
  ];
}
