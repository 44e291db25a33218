import type * as z from "zod";

type Schema = z.core.$ZodType;
type Path = readonly PropertyKey[];

/** For an array whose schema names no limit of its own. */
const MOST_ITEMS = 100_000;

export interface FoundArray {
  path: Path;
  items: readonly unknown[];
  most: number;
  /** The schema of one item. */
  element: Schema;
  /** Its length, times that of each array round it. */
  weight: number;
}

const definitionOf = (schema: Schema) => (schema as z.core.$ZodTypes)._zod.def;

function mostItemsOf(checks: readonly z.core.$ZodCheck<never>[] = []): number {
  const limits = checks.map((check) => {
    const { def } = (check as z.core.$ZodChecks)._zod;
    return def.check === "max_length" ? def.maximum : Infinity;
  });
  const most = Math.min(...limits);
  return most < Infinity ? most : MOST_ITEMS;
}

/** Whether the input has the outward form of one option of a union. */
function mayBe(option: Schema, input: object, discriminator: string | undefined): boolean {
  if (discriminator !== undefined) {
    return option._zod.propValues?.[discriminator]?.has(Reflect.get(input, discriminator)) ?? false;
  }
  const definition = definitionOf(option);
  if (definition.type === "array" || definition.type === "tuple") return Array.isArray(input);
  if (definition.type === "object") return !Array.isArray(input);
  return "innerType" in definition || definition.type === "pipe";
}

/** Every array in the input that the schema would go through, each before those inside it. */
export function* arraysIn(
  schema: Schema | undefined,
  input: unknown,
  path: Path = [],
  weight = 1,
): Generator<FoundArray> {
  if (!schema || typeof input !== "object" || input === null) return;
  const definition = definitionOf(schema);
  const same = (inner: Schema | undefined) => arraysIn(inner, input, path, weight);
  const part = (inner: Schema, key: PropertyKey, heavier = weight) =>
    arraysIn(inner, Reflect.get(input, key), [...path, key], heavier);

  if ("innerType" in definition) return yield* same(definition.innerType);
  switch (definition.type) {
    case "pipe":
      return yield* same(
        definitionOf(definition.in).type === "transform" ? definition.out : definition.in,
      );
    case "union": {
      const tag = "discriminator" in definition ? String(definition.discriminator) : undefined;
      const meant = definition.options.filter((option) => mayBe(option, input, tag));
      return yield* same(meant.length === 1 ? meant[0] : undefined);
    }
    case "object":
      for (const [name, field] of Object.entries(definition.shape)) yield* part(field, name);
      return;
    case "tuple":
      for (const [index, item] of definition.items.entries()) yield* part(item, index);
      return;
    case "array": {
      if (!Array.isArray(input)) return;
      const { element, checks } = definition;
      const heavier = weight * input.length;
      yield { path, items: input, most: mostItemsOf(checks), element, weight: heavier };
      for (const [index, item] of input.entries()) {
        if (typeof item === "object") yield* part(element, index, heavier);
      }
    }
  }
}
