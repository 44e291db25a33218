// The part of OpenAPI 3.1 that our document uses, and the routes read out of it.
import type { Problem } from "../../../core/contract/types";

export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema | false;
  prefixItems?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

interface Media {
  schema?: Schema;
  example?: unknown;
  /** Of a problem, by code. */
  examples?: Record<string, unknown>;
}

export interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  description?: string;
  example?: string;
  schema: Schema;
}

interface Content {
  description?: string;
  content?: Record<string, Media>;
}

export interface Message {
  from: "server" | "client";
  shape: string;
  description: string;
  example?: string;
}

interface Walkthrough {
  before?: { operationId: string; body: unknown; why: string }[];
  keeps?: string;
}

interface Operation {
  operationId: string;
  summary: string;
  description?: string;
  tags?: string[];
  security?: object[];
  parameters?: Parameter[];
  requestBody?: Content;
  responses: Record<string, Content>;
  "x-messages"?: Message[];
  "x-walkthrough"?: Walkthrough;
}

export interface OpenApi {
  info: { description?: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema>; examples: Record<string, { value: Problem }> };
}

export type Route = ReturnType<typeof routeOf>;

export const nameIn = (reference: string): string => reference.split("/").at(-1) ?? "";

export const choicesOf = (schema: Schema) => schema.anyOf ?? schema.oneOf;

const jsonIn = (part: Content | undefined) => part?.content?.["application/json"];

/** A body's fields are listed where it is sent, so its named shapes are looked up. */
function inlined(schema: Schema, named: Record<string, Schema>): Schema {
  const found = schema.$ref ? (named[nameIn(schema.$ref)] ?? schema) : schema;
  return { ...found, anyOf: choicesOf(found)?.map((choice) => inlined(choice, named)) };
}

function routeOf(path: string, method: string, operation: Operation, { components }: OpenApi) {
  const body = jsonIn(operation.requestBody);
  const { security = [], responses } = operation;
  const [status = "", success] = Object.entries(responses)[0] ?? [];
  const takesKey = security.some((scheme) => Object.keys(scheme).length > 0);
  const needsKey = takesKey && security.every((scheme) => Object.keys(scheme).length > 0);
  return {
    id: operation.operationId,
    group: operation.tags?.[0] ?? "",
    method: method.toUpperCase(),
    path,
    /** With an example for each part but the id. */
    examplePath: (operation.parameters ?? []).reduce(
      (filled, { name, example }) => (example ? filled.replace(`{${name}}`, example) : filled),
      path,
    ),
    summary: operation.summary,
    description: operation.description,
    takesKey,
    needsKey,
    query: operation.parameters?.filter((parameter) => parameter.in === "query") ?? [],
    body: body && { ...body, schema: body.schema && inlined(body.schema, components.schemas) },
    status,
    answer: jsonIn(success),
    messages: operation["x-messages"] ?? [],
    walkthrough: operation["x-walkthrough"] ?? {},
    problems: Object.values(responses).flatMap(({ content }) =>
      Object.keys(content?.["application/problem+json"]?.examples ?? {}),
    ),
  };
}

/** In the document's order, but that a deletion comes after the examples that need its room. */
export function routesOf(openApi: OpenApi): Route[] {
  const routes = Object.entries(openApi.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => routeOf(path, method, operation, openApi)),
  );
  const deletes = ({ method }: Route) => method === "DELETE";
  const partsFirst = (one: Route, other: Route) =>
    Number(one.path.endsWith("{id}")) - Number(other.path.endsWith("{id}"));
  return [
    ...routes.filter((route) => !deletes(route)),
    ...routes.filter(deletes).toSorted(partsFirst),
  ];
}

/** The routes under their tags. */
export function groupsOf(routes: Route[]): [name: string, routes: Route[]][] {
  const names = new Set(routes.map(({ group }) => group));
  return Array.from(names, (name) => [name, routes.filter(({ group }) => group === name)]);
}
