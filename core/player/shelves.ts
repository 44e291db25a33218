import type { Fact } from "./facts";

const SHELVES = 256;

/** A room stores facts many to a row. Mistakes share one, since their merge keeps only the latest. */
export function shelfNumberOf({ id }: Pick<Fact, "id">): number {
  if (id.startsWith("mistake/")) return 0;
  let hash = 0;
  for (let place = 0; place < id.length; place++)
    hash = (hash * 31 + id.charCodeAt(place)) % 65_521;
  return 1 + (hash % (SHELVES - 1));
}
