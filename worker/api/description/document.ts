import * as z from "zod";
import { version } from "../../../package.json";
import { problemOf } from "../../../core/contract/result";
import { IDEMPOTENCY_HEADER, KEY_HEADER } from "../../../core/contract/words";
import { IDEMPOTENCY_PATTERN } from "../mint";
import type { Operation } from "../operation";
import { EXAMPLES } from "./examples";
import { messagesOf } from "./messages";
import { PROBLEM_DETAILS, problemResponses } from "./problems";
import { WALKTHROUGH } from "./walkthrough";

const INTRODUCTION = [
  "Minesweeper, races, parties, groups and duels. Cells are row and column, counted from 0.",
  "A body is read as JSON whatever its Content-Type says, and an unknown field is refused by name.",
  "An id lets anyone watch; a key, sent as a bearer token, lets its holder play.",
  "Ignore response fields that you do not know, and expect new values of code, source, status, reason, verdict and action.",
].join(" ");

const uri = (id: string) => `#/components/schemas/${id}`;
const referenceTo = (schema: z.ZodType) => ({ $ref: uri(z.globalRegistry.get(schema)!.id!) });

/** As input, because that is how zod leaves an object open to fields that are added later. */
function namedSchemas() {
  const { schemas } = z.toJSONSchema(z.globalRegistry, { io: "input", uri });
  return Object.fromEntries(
    Object.entries(schemas).map(
      ([name, { $schema: _dialect, $id: _address, id: _name, ...schema }]) => [name, schema],
    ),
  );
}

const IDEMPOTENCY = {
  name: IDEMPOTENCY_HEADER,
  in: "header",
  description:
    "A random secret, such as a UUID. A repeat with the same one answers with what the first made.",
  schema: { type: "string", pattern: IDEMPOTENCY_PATTERN.source },
};

function parametersOf({ noun, parts = {}, query, status }: Operation) {
  const id = {
    name: "id",
    in: "path",
    required: true,
    description: `The ${noun}'s id.`,
    schema: { type: "string" },
  };
  const fields = query
    ? Object.entries(z.toJSONSchema(query, { io: "input" }).properties ?? {})
    : [];
  return [
    ...(noun ? [id] : []),
    ...Object.entries(parts).map(([name, part]) => ({ ...id, name, ...part })),
    ...fields.map(([name, schema]) => ({ name, in: "query", schema })),
    ...(status === 201 ? [IDEMPOTENCY] : []),
  ];
}

function successOf({ name, status, answer, textOf, locationOf }: Operation) {
  if (!answer) return { description: status === 101 ? "A WebSocket of JSON messages." : "Done." };
  const example = EXAMPLES[name]?.answer;
  const text = textOf && { "text/plain": { schema: { type: "string" }, example: textOf(example) } };
  const created = locationOf ? "Created. The Location header has its address." : "Created.";
  return {
    description: status === 201 ? created : "OK.",
    content: { "application/json": { schema: referenceTo(answer), example }, ...text },
  };
}

const KEYS = [{ key: [] }, { keyHeader: [] }];

function describe(operation: Operation, tag: string) {
  const { name, noun, summary, description, key, body, status = 200 } = operation;
  return {
    operationId: name,
    tags: [tag],
    summary,
    description,
    security: { required: KEYS, optional: [{}, ...KEYS], none: [] }[key ?? "none"],
    parameters: parametersOf(operation),
    requestBody: body && {
      required: !body.safeParse({}).success,
      content: { "application/json": { schema: referenceTo(body), example: EXAMPLES[name]?.body } },
    },
    responses: { [status]: successOf(operation), ...problemResponses(operation) },
    "x-messages": status === 101 && noun ? messagesOf(noun) : undefined,
    "x-walkthrough": WALKTHROUGH[name],
  };
}

export function openApiDocument(groups: Record<string, Operation[]>) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const [tag, operations] of Object.entries(groups)) {
    for (const operation of operations) {
      const path = `/api${operation.path.replace(/:(\w+)/g, "{$1}")}`;
      paths[path] = { ...paths[path], [operation.method]: describe(operation, tag) };
    }
  }
  const examples = PROBLEM_DETAILS.map((refusal) => {
    const value = problemOf(refusal);
    return [refusal.code, { summary: value.title, value }];
  });
  return {
    openapi: "3.1.0",
    info: {
      title: "Edgesweeper",
      version,
      description: INTRODUCTION,
      license: { name: "MIT", identifier: "MIT" },
    },
    tags: Object.keys(groups).map((name) => ({ name })),
    paths,
    components: {
      schemas: namedSchemas(),
      securitySchemes: {
        key: { type: "http", scheme: "bearer", description: "The key from the creation's answer." },
        keyHeader: {
          type: "apiKey",
          in: "header",
          name: KEY_HEADER,
          description: "The same key, for a server behind a password.",
        },
      },
      examples: Object.fromEntries(examples),
    },
  };
}
