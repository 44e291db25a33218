import * as z from "zod";
import { ok } from "../../../core/contract/result";
import { version } from "../../../package.json";
import type { Env } from "../../rooms/env";
import { operation } from "../operation";

let build: string | undefined;

/** The build writes its name among the assets, which are deployed together with this code. */
async function buildOf(env: Env, origin: string): Promise<string> {
  const named = await env.ASSETS.fetch(`${origin}/api/build.txt`);
  if (!named.ok) throw new Error("The build has not written its name.");
  return named.text();
}

export const healthOperation = operation({
  name: "checkHealth",
  method: "get",
  path: "/health",
  summary: "See that the server is up",
  description: "It touches no game, so a monitor may ask as often as it likes.",
  answer: z
    .object({
      ok: z.literal(true),
      version: z.string(),
      build: z.string().describe("A hash of the sources, which tells one build from another."),
    })
    .meta({ id: "Health" }),
  handle: async ({ env, caller }) =>
    ok({ ok: true as const, version, build: (build ??= await buildOf(env, caller.origin)) }),
});
