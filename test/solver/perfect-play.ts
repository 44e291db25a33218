import { numberAt, placesIn } from "./boards";

/** How many layouts perfect play wins after opening each place, by trying every line of play. */
export function perfectPlay(layouts) {
  const shown = placesIn(layouts[0]).map(([row, column]) =>
    layouts.map((layout) => (layout[row][column] === "*" ? "*" : numberAt(layout, row, column))),
  );
  const known = new Map();
  const winsAfter = (symbols, set) =>
    [...new Set(set.map((layout) => symbols[layout]))]
      .filter((symbol) => symbol !== "*")
      .reduce((sum, symbol) => sum + wins(set.filter((layout) => symbols[layout] === symbol)), 0);
  const wins = (set) => {
    if (!known.has(`${set}`)) {
      const telling = shown.filter((symbols) => set.some((at) => symbols[at] !== symbols[set[0]]));
      known.set(`${set}`, Math.max(1, ...telling.map((symbols) => winsAfter(symbols, set))));
    }
    return known.get(`${set}`);
  };
  return shown.map((symbols) => winsAfter(symbols, [...layouts.keys()]));
}
