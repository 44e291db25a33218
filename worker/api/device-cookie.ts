// Safari deletes what scripts have stored after a week away, but not a cookie that the server has set.
// So this route keeps a device's key in one, and gives it back to the site's own pages. It stores nothing.
import { type Context, Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { COOKIE_HEADER, COOKIE_PATH, LEDGER } from "../../core/contract/ledger";
import { problemResponse } from "../rooms/shared/problem-response";
import type { Env } from "../rooms/env";
import { originOf } from "../rooms/shared/origin";
import { discardBody } from "./discard-body";

type Route = Context<{ Bindings: Env }>;

/** A ledger's id and the device's key. */
const PASS = /^[^\W_]{17}\.[^\W_]{22}$/;
const NOT_OURS = { code: "wrong_key", detail: "Only this site's own pages may ask." } as const;

/** A browser shares cookies between the ports of a host. */
const nameIn = ({ req }: Route) => `edgesweeper${new URL(req.url).port}`;

function scopeIn({ env, req }: Route) {
  const isHttps = (req.header("Origin") ?? originOf(env, req.raw)).startsWith("https:");
  return { path: COOKIE_PATH, httpOnly: true, sameSite: "Strict", secure: isHttps } as const;
}

export const deviceCookie = new Hono<{ Bindings: Env }>()
  .use(COOKIE_PATH, async (context, next) => {
    const { req } = context;
    await discardBody(req.raw);
    const isOurs = (req.header("Sec-Fetch-Site") ?? "same-origin") === "same-origin";
    if (!isOurs || req.header(COOKIE_HEADER) === undefined) return problemResponse(NOT_OURS);
    context.header("Cache-Control", "no-store");
    return next();
  })
  // It renews the cookie that is there, and takes the one that is offered only where there is none.
  .post(COOKIE_PATH, (context) => {
    const found = [getCookie(context, nameIn(context)), context.req.header(COOKIE_HEADER)];
    const pass = found.find((each) => each && PASS.test(each)) ?? null;
    const maxAge = LEDGER.keptDays * 24 * 60 * 60;
    if (pass) setCookie(context, nameIn(context), pass, { ...scopeIn(context), maxAge });
    return context.json({ pass });
  })
  .delete(COOKIE_PATH, (context) => {
    deleteCookie(context, nameIn(context), scopeIn(context));
    return context.json({ pass: null });
  });
