import type { Route } from "./openapi";

const LINE_LENGTH = 56;

/** JSON in which whatever fits stays on one line. */
export function layOut(value: unknown, indent = ""): string {
  const flat = JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_, comma) => comma && ", ");
  if (typeof value !== "object" || value === null) return flat;
  if (indent.length + flat.length <= LINE_LENGTH) return flat;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([name, part]) => `${inner}${isList ? "" : `"${name}": `}${layOut(part, inner)}`,
  );
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/** What to paste to try a route, with `ID` and `KEY` set in the shell. */
export function requestFor(route: Route, origin: string): string {
  if (route.status === "101") {
    const url = origin.replace("http", "ws") + route.path.replace("{id}", "${id}");
    return `const socket = new WebSocket(\n  \`${url}\`,\n);\nsocket.onmessage = ({ data }) => console.log(data);`;
  }
  const body = route.body?.example;
  const method = body === undefined && route.method !== "GET" ? `-X ${route.method} ` : "";
  const parts = [`curl ${method}"${origin}${route.path.replace("{id}", "$ID")}"`];
  if (route.needsKey) parts.push('-H "Authorization: Bearer $KEY"');
  if (body !== undefined) parts.push(`-d '${layOut(body, "  ").replaceAll("'", "'\\''")}'`);
  return parts.join(" \\\n  ");
}
