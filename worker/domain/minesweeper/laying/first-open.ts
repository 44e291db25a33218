import type { Position } from "../grid/position";
import type { Blueprint } from "./blueprint";

export type FirstOpen = "opening" | "safe" | "unprotected";

type Promised = (start: Position, blueprint: Blueprint) => Position[];

const unprotected: Promised = () => [];

const safe: Promised = (start) => [start];

const opening: Promised = (start, blueprint) => {
  const clearing = [start, ...start.neighbours()];
  return blueprint.canKeepClear(clearing) ? clearing : safe(start, blueprint);
};

/** The positions that each rule promises to keep clear of mines. */
export const KEPT_CLEAR: Readonly<Record<FirstOpen, Promised>> = { opening, safe, unprotected };
