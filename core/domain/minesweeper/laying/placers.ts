import type { Random } from "../../random";
import { andThen, ok, refused, type Result } from "../../result";
import { type Cell, neighboursOf } from "../board/cell";
import type { Layout } from "../board/layout";
import type { Rows } from "../board/rows";
import type { Blueprint } from "./blueprint";

/** Lays a game's mines, once its first cell is known. */
export interface MinePlacer {
  place(start: Cell): Result<Layout>;
}

export type FirstOpen = "opening" | "safe" | "unprotected";

/** The cells that a first-open rule promises to keep clear of mines. */
function keptClear(rule: FirstOpen, start: Cell, blueprint: Blueprint): Cell[] {
  if (rule === "unprotected") return [];
  const opening = [start, ...neighboursOf(start)];
  return rule === "opening" && blueprint.canKeepClear(opening) ? opening : [start];
}

export const randomPlacer = (
  blueprint: Blueprint,
  rule: FirstOpen,
  random: Random,
): MinePlacer => ({
  place: (start) => ok(blueprint.scatter(random, keptClear(rule, start, blueprint))),
});

export const fixedPlacer = (layout: Layout): MinePlacer => ({ place: () => ok(layout) });

/** Takes the mines that were laid elsewhere, if they could have been laid here. */
export const claimedPlacer = (blueprint: Blueprint, rule: FirstOpen, rows: Rows): MinePlacer => ({
  place: (start) =>
    andThen(blueprint.admit(rows), (layout) => {
      if (!keptClear(rule, start, blueprint).some((cell) => layout.hasMineAt(cell)))
        return ok(layout);
      return refused("invalid_request", `layout has a mine where firstOpen ${rule} allows none.`);
    }),
});
