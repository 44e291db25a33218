// The one merge, for tabs, backups and devices. It is a union in which, of two facts with one id,
// a fixed order picks one. So it is commutative, associative and idempotent.
import { allOf, type Fact } from "./facts";
import { isFinished, isReviewed } from "./played";

/** Each holds a whole board, so older ones give way. */
export const MOST_MISTAKES = 100;

/** The first difference decides. Of most facts the latest wins. */
function precedenceOf(fact: Fact): (number | boolean)[] {
  if (fact.type === "removed") return [Infinity, fact.at];
  if (fact.type !== "played") return [0, fact.at];
  const isScored = fact.threeBV !== undefined;
  return [fact.corrections ?? 0, isFinished(fact), isScored, isReviewed(fact), fact.at];
}

/** The same for equal facts, whatever the order of their fields. */
const textOf = (fact: Fact) =>
  JSON.stringify(fact, (_name, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value,
  );

export function supersedes(fact: Fact, known: Fact | undefined): boolean {
  if (!known) return true;
  const theirs = precedenceOf(known);
  for (const [place, own] of precedenceOf(fact).entries())
    if (own !== theirs[place]) return own > theirs[place]!;
  return JSON.stringify(fact) !== JSON.stringify(known) && textOf(fact) > textOf(known);
}

/** Answers with the facts that were news. */
export function mergeInto(facts: Map<string, Fact>, more: Iterable<Fact>): Fact[] {
  const taken: Fact[] = [];
  for (const fact of more) {
    if (!supersedes(fact, facts.get(fact.id))) continue;
    facts.set(fact.id, fact);
    taken.push(fact);
  }
  if (taken.some(({ type }) => type === "mistake"))
    for (const { id } of allOf(facts, "mistake").slice(0, -MOST_MISTAKES)) facts.delete(id);
  return taken.filter((fact) => facts.get(fact.id) === fact);
}
