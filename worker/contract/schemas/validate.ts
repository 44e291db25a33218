import type * as z from "zod";
import { LIMITS } from "../limits";
import { quoted } from "../quoted";
import { invalid, ok, refused, type Result } from "../result";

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

/** The subject is what the input was, such as "The body". */
export function validate<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  subject: string,
): Result<Value> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  return invalid(explain(causeOf(parsed.error.issues), input, subject));
}

/** Counts a batch before anything validates it, since validating a huge one is slow. */
export function checkBatchSize(input: unknown): Result<unknown> {
  const batch = Array.isArray(input) ? input : valueAt(input, ["moves"]);
  if (!Array.isArray(batch) || batch.length <= LIMITS.batchMoves) return ok(input);
  return refused(
    "too_large",
    `A batch holds at most ${LIMITS.batchMoves} moves, not ${batch.length}.`,
  );
}
