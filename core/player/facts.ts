// A player is a set of facts. Everything that the site says of them is a fold over that set.
import type * as z from "zod/mini";
import type { anyFact } from "./schemas";

export type Fact = z.infer<typeof anyFact>;
export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;
export type Played = FactOf<"played">;

/** By id. */
export type Facts = ReadonlyMap<string, Fact>;

/** A played fact has its game's id. Any other's is its type and its subject. */
export const idOf = (type: Fact["type"], subject: string): string =>
  type === "played" ? subject : `${type}/${subject}`;

export function factAbout<Type extends Fact["type"]>(facts: Facts, type: Type, subject: string) {
  const fact = facts.get(idOf(type, subject));
  return fact?.type === type ? (fact as FactOf<Type>) : undefined;
}

export const isRemoved = (facts: Facts, id: string): boolean => facts.get(id)?.type === "removed";

/** Ties go by id, so that no fold depends on the order of merging. */
const byTime = (one: Fact, other: Fact): number =>
  one.at - other.at || (one.id < other.id ? -1 : 1);

/** The oldest first. */
export function allOf<Type extends Fact["type"]>(facts: Facts, type: Type): FactOf<Type>[] {
  return [...facts.values()]
    .filter((fact): fact is FactOf<Type> => fact.type === type)
    .sort(byTime);
}
