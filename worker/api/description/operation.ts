import * as z from "zod";
import { ok } from "../../contract/result";
import { type Operation, operation } from "../operation";
import { openApiDocument } from "./document";

/** The groups are asked for late, since this operation is in one of them. */
export function descriptionOperation(groups: () => Record<string, Operation[]>): Operation {
  let document: ReturnType<typeof openApiDocument> | undefined;
  return operation({
    name: "describeApi",
    method: "get",
    path: "/openapi.json",
    summary: "Read this description",
    answer: z.object({ openapi: z.string() }).meta({ id: "OpenApiDocument" }),
    async handle({ caller }) {
      document ??= openApiDocument(groups());
      return ok({ ...document, servers: [{ url: caller.origin }] });
    },
  });
}
