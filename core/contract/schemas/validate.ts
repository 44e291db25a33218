import * as z from "zod";
import { LIMITS } from "../limits";
import { quoted } from "../quoted";
import { invalid, ok, refused, type Result } from "../result";
import { arraysIn, type FoundArray } from "./long-arrays";

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

const nameOf = (path: Path) =>
  path
    .map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`))
    .join("")
    .replace(/^\./, "");

const valueAt = (input: unknown, path: Path) =>
  path.reduce((value, step) => (value as Record<PropertyKey, unknown> | null)?.[step], input);

/** An unknown field goes first: it is often a misspelling of the one that is then missing. */
const mostTelling = (issues: readonly Issue[]) =>
  issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]!;

/** Of the forms that a field may take, follows the one that the input was meant to have. */
function causeOf(issues: readonly Issue[]): Issue {
  const issue = mostTelling(issues);
  if (issue.code !== "invalid_union") return issue;
  const wrongForm = ({ code, path }: Issue) => code === "invalid_type" && path.length === 0;
  const meant = issue.errors.find((form) => !form.some(wrongForm));
  if (!meant) return issue;
  const inner = causeOf(meant);
  return { ...inner, path: [...issue.path, ...inner.path] };
}

function explain(issue: Issue, input: unknown, subject: string): string {
  const field = nameOf(issue.path);
  if (issue.code === "unrecognized_keys") {
    const where = field || subject.toLowerCase();
    return `Unknown field ${quoted(issue.keys[0])} in ${where}. Allowed: ${issue.message}.`;
  }
  const value = valueAt(input, issue.path);
  if (value === undefined) return `${field} is missing: it must be ${issue.message}.`;
  return `${field || subject} must be ${issue.message}, not ${quoted(value)}.`;
}

/** Up to this many items, a complaint about each costs little. */
const FEW_ITEMS = 1000;

function firstBadItem({ path, items, element }: FoundArray): Issue | null {
  for (const [index, item] of items.entries()) {
    const { error } = z.safeParse(element, item);
    if (!error) continue;
    const cause = causeOf(error.issues);
    return { ...cause, path: [...path, index, ...cause.path] };
  }
  return null;
}

/** zod would go through a whole array before it counts it, and keep a complaint for every item. */
function checkArrays(schema: z.ZodType, input: unknown, subject: string): Result<null> {
  const long: FoundArray[] = [];
  for (const array of arraysIn(schema, input)) {
    const { path, items, most, weight } = array;
    if (items.length > most) {
      const field = nameOf(path) || subject;
      return refused("too_large", `${field} holds at most ${most} items, not ${items.length}.`);
    }
    if (weight > FEW_ITEMS) long.push(array);
  }
  // Inner arrays first, so that no item is tried that has a long bad array in it.
  for (const array of long.sort((one, other) => other.path.length - one.path.length)) {
    const issue = firstBadItem(array);
    if (issue) return invalid(explain(issue, input, subject));
  }
  return ok(null);
}

/** The subject is what the input was, such as "The body". */
export function validate<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  subject: string,
): Result<Value> {
  const checked = checkArrays(schema, input, subject);
  if (!checked.ok) return checked;
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  return invalid(explain(causeOf(parsed.error.issues), input, subject));
}

/** A batch is counted like any array, but is refused in words of its own. */
export function checkBatchSize(input: unknown): Result<unknown> {
  const batch = Array.isArray(input) ? input : valueAt(input, ["moves"]);
  if (!Array.isArray(batch) || batch.length <= LIMITS.batchMoves) return ok(input);
  return refused(
    "too_large",
    `A batch holds at most ${LIMITS.batchMoves} moves, not ${batch.length}.`,
  );
}
