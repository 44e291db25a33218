import * as z from "zod";
import { operation } from "../operation";

export const descriptionOperation = operation({
  name: "describeApi",
  method: "get",
  path: "/openapi.json",
  summary: "Read this description",
  answer: z.object({ openapi: z.string() }).meta({ id: "OpenApiDocument" }),
  /** The build writes it, and it is never parsed here: a free Worker has no time for either. */
  async handle({ env, caller }) {
    const built = await env.ASSETS.fetch(`${caller.origin}/api/openapi.json`);
    if (!built.ok) throw new Error("The build has not written the API's description.");
    const servers = JSON.stringify([{ url: caller.origin }]);
    const unclosed = (await built.text()).slice(0, -1);
    return new Response(`${unclosed},"servers":${servers}}`, {
      headers: { "Content-Type": "application/json" },
    });
  },
});
