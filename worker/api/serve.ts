import type { Context } from "hono";
import { isDailyId } from "../../core/contract/dailies";
import { problemResponse } from "../rooms/shared/problem-response";
import { keyIn } from "../../core/contract/hosting";
import { ok, type Refusal, type Result } from "../../core/contract/result";
import { nothing } from "../../core/contract/schemas/plain-requests";
import { validate } from "../../core/contract/schemas/validate";
import { IDEMPOTENCY_HEADER } from "../../core/contract/words";
import type { Env } from "../rooms/env";
import { originOf } from "../rooms/shared/origin";
import { parseBatch, parseBody } from "../rooms/shared/parse-body";
import { notFound } from "../rooms/shared/room";
import { isId } from "../rooms/shared/tokens";
import { isAdminKey } from "./admin";
import { spend } from "./allowance";
import { mintFor } from "./mint";
import type { Call, Operation } from "./operation";
import { prefersText } from "./prefers-text";
import { readBody } from "./read-body";

export type AppContext = Context<{ Bindings: Env }>;

/** Some 100 moves, or 15 of a page's commands. Up to here, a bad body wakes no room. */
const SMALL_BATCH_BYTES = 2048;

/** A validated body, or the bytes of a large batch. */
async function bodyFor(operation: Operation, request: Request): Promise<Result<unknown>> {
  if (!operation.body) return ok(null);
  const bytes = await readBody(request);
  if (!bytes.ok) return bytes;
  if (!operation.handleLargeBatch) return parseBody(operation.body, bytes.value);
  const isLarge = bytes.value.byteLength > SMALL_BATCH_BYTES;
  return isLarge ? bytes : parseBatch(operation.body, bytes.value);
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
  const key = keyIn((name) => request.headers.get(name));
  const isAdmin = operation.method === "delete" && isAdminKey(context.env, key);
  const caller = { key, isAdmin, origin: originOf(context.env, request) };
  return ok({
    env: context.env,
    request,
    caller,
    id,
    parts: context.req.param(),
    body: body.value,
    query: query.value,
    mint: mint.value,
  });
}

function handle(operation: Operation, call: Call<unknown, unknown>) {
  const { body } = call;
  return body instanceof ArrayBuffer && operation.handleLargeBatch
    ? operation.handleLargeBatch({ ...call, body })
    : operation.handle(call);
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

const FORBIDDEN = 403;

/** A browser takes any 401 for a refusal of the password that it sent a proxy, and forgets that. */
function refuse({ headers }: Request, refusal: Refusal): Response {
  const isSignedIn =
    headers.has("Sec-Fetch-Site") && /^Basic /i.test(headers.get("Authorization") ?? "");
  const status = isSignedIn && refusal.code === "missing_key" ? FORBIDDEN : undefined;
  return problemResponse(refusal, {}, status);
}

/** Validate, call a room, answer. */
export async function serve(operation: Operation, context: AppContext): Promise<Response> {
  const call = await callFor(operation, context);
  const result = call.ok ? await handle(operation, call.value) : call;
  if (result instanceof Response) return result;
  return result.ok
    ? respond(operation, context.req.raw, result.value)
    : refuse(context.req.raw, result.refusal);
}
