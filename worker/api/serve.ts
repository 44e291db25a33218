import type { Context } from "hono";
import { problemResponse } from "../rooms/shared/problem-response";
import { ok, type Result } from "../../core/contract/result";
import { nothing } from "../../core/contract/schemas/plain-requests";
import { checkBatchSize, validate } from "../../core/contract/schemas/validate";
import { IDEMPOTENCY_HEADER } from "../../core/contract/words";
import { isDailyId } from "../../core/engine/race/daily";
import type { Env } from "../rooms/env";
import { originOf } from "../rooms/shared/origin";
import { notFound } from "../rooms/shared/room";
import { isId } from "../rooms/shared/tokens";
import { spend } from "./allowance";
import { mintFor } from "./mint";
import type { Call, Operation } from "./operation";
import { prefersText } from "./prefers-text";
import { BODY, readBody } from "./read-body";

export type AppContext = Context<{ Bindings: Env }>;

const keyOf = (request: Request) =>
  /^Bearer +(\S+)$/i.exec(request.headers.get("Authorization") ?? "")?.[1] ?? null;

async function bodyFor({ body, batch }: Operation, request: Request): Promise<Result<unknown>> {
  if (!body) return ok(null);
  const json = await readBody(request);
  const counted = json.ok && batch ? checkBatchSize(json.value) : json;
  return counted.ok ? validate(body, counted.value, BODY) : counted;
}

/** A plain read ignores its query. Elsewhere a stray parameter is a setting in the wrong place. */
function queryFor({ query, method }: Operation, context: AppContext): Result<unknown> {
  if (!query && method === "get") return ok(null);
  return validate(query ?? nothing, { ...context.req.query() }, "The query");
}

async function callFor(
  operation: Operation,
  context: AppContext,
): Promise<Result<Call<unknown, unknown>>> {
  const request = context.req.raw;
  const id = context.req.param("id") ?? "";
  const { noun, allowance } = operation;
  if (noun && !isId(id) && !(noun === "race" && isDailyId(id))) return notFound(noun);
  const allowed = allowance && (await spend(allowance, context.env, request));
  if (allowed && !allowed.ok) return allowed;
  const body = await bodyFor(operation, request);
  if (!body.ok) return body;
  const query = queryFor(operation, context);
  if (!query.ok) return query;
  const given = operation.status === 201 ? request.headers.get(IDEMPOTENCY_HEADER) : null;
  const mint = mintFor(operation.name, given);
  if (!mint.ok) return mint;
  const caller = { key: keyOf(request), origin: originOf(context.env, request) };
  return ok({
    env: context.env,
    request,
    caller,
    id,
    body: body.value,
    query: query.value,
    mint: mint.value,
  });
}

function respond(operation: Operation, request: Request, answer: unknown): Response {
  const { status = 200, textOf, locationOf } = operation;
  if (status === 204) return new Response(null, { status });
  if (textOf && prefersText(request.headers.get("Accept"))) {
    return new Response(textOf(answer), {
      headers: { "Content-Type": "text/plain; charset=utf-8" },
    });
  }
  return Response.json(answer, {
    status,
    headers: locationOf ? { Location: `/api${locationOf(answer)}` } : {},
  });
}

/** Validate, call a room, answer. */
export async function serve(operation: Operation, context: AppContext): Promise<Response> {
  const call = await callFor(operation, context);
  const result = call.ok ? await operation.handle(call.value) : call;
  if (result instanceof Response) return result;
  return result.ok
    ? respond(operation, context.req.raw, result.value)
    : problemResponse(result.refusal);
}
