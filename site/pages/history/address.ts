// The filters live in the address, so that they outlast Back and a reload.
import {
  BOARDS,
  EVERYTHING,
  KINDS,
  LEVELS,
  ORDER_NAMES,
  RESULTS,
  type Selection,
  UNITS,
} from "./selection";

export function selectionIn(query: string): Selection {
  const given = new URLSearchParams(query);
  const among = <Name extends keyof Selection>(name: Name, values: readonly Selection[Name][]) =>
    values.find((value) => `${value}` === given.get(name)) ?? EVERYTHING[name];
  return {
    kind: among("kind", KINDS),
    level: among("level", LEVELS),
    board: among("board", BOARDS),
    result: among("result", RESULTS),
    noFlags: among("noFlags", [true]),
    order: among("order", ORDER_NAMES),
    by: among("by", UNITS),
  };
}

export function queryOf(selection: Selection): string {
  const chosen = Object.entries(selection)
    .filter(([name, value]) => value !== EVERYTHING[name as keyof Selection])
    .map(([name, value]) => [name, `${value}`]);
  return chosen.length > 0 ? `?${new URLSearchParams(chosen)}` : "";
}
