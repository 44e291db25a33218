import * as z from "zod";
import { ok } from "../../../core/contract/result";
import { version } from "../../../package.json";
import { operation } from "../operation";

export const healthOperation = operation({
  name: "checkHealth",
  method: "get",
  path: "/health",
  summary: "See that the server is up",
  description: "It touches no game, so a monitor may ask as often as it likes.",
  answer: z.object({ ok: z.literal(true), version: z.string() }).meta({ id: "Health" }),
  handle: async () => ok({ ok: true as const, version }),
});
