import { Hono } from "hono";
import { cors } from "hono/cors";
import { problemResponse } from "../rooms/shared/problem-response";
import { API_HEADERS } from "../../core/contract/hosting";
import { quoted } from "../../core/contract/quoted";
import type { Env } from "../rooms/env";
import { refusalFor } from "../rooms/shared/faults";
import { discardBody } from "./discard-body";
import { OPERATIONS } from "./operations";
import { serve } from "./serve";

const SWITCHING_PROTOCOLS = 101;
const HEADERS = Object.entries(API_HEADERS);

export const app = new Hono<{ Bindings: Env }>({ strict: false }).basePath("/api");

app.use(async (context, next) => {
  await next();
  const { status, headers } = context.res;
  if (status === SWITCHING_PROTOCOLS) return;
  for (const [name, value] of HEADERS) headers.set(name, value);
  await discardBody(context.req.raw);
});

app.options("*", cors({ allowMethods: ["GET", "POST", "DELETE"], maxAge: 86_400 }));

for (const operation of OPERATIONS) {
  app.on(operation.method, operation.path, (context) => serve(operation, context));
}

for (const path of new Set(OPERATIONS.map((operation) => operation.path))) {
  const methods = OPERATIONS.filter((operation) => operation.path === path).map(
    ({ method }) => method,
  );
  const allowed = methods.join(", ").toUpperCase();
  app.all(path, ({ req }) => {
    const detail = `This route takes ${allowed}, not ${req.method}.`;
    return problemResponse({ code: "method_not_allowed", detail }, { Allow: allowed });
  });
}

app.notFound(({ req }) => {
  const detail = `There is no route ${quoted(req.path)}. /api/openapi.json lists them all.`;
  return problemResponse({ code: "not_found", detail });
});

app.onError((error, { req }) =>
  problemResponse(refusalFor(error, `${req.method} ${req.path}`).refusal),
);
