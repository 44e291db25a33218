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

/** "games" in /api/games/{id}/moves. */
const collectionOf = ({ path }: Route) => path.split("/")[2] ?? "";
const nounOf = (route: Route) => collectionOf(route).replace(/ies$/, "y").replace(/s$/, "");
const isCreation = ({ status, path }: Route) => status === "201" && !path.includes("{id}");

function curlFor(route: Route, body: unknown, origin: string, flags = ""): string {
  const room = nounOf(route).toUpperCase();
  const method = body === undefined && route.method !== "GET" ? `-X ${route.method} ` : "";
  const parts = [
    `curl ${flags}${method}"${origin}${route.examplePath.replace("{id}", () => `$${room}`)}"`,
  ];
  if (route.needsKey) parts.push(`-H "Authorization: Bearer $${room}_KEY"`);
  if (body !== undefined) parts.push(`-d '${layOut(body, "  ").replaceAll("'", "'\\''")}'`);
  return parts.join(" \\\n  ");
}

/** With sed, since not every machine has jq. */
const keep = (variable: string, before: string) =>
  `${variable}=$(echo "$NEW" |\n  sed 's/.*${before}"\\([^"]*\\).*/\\1/')`;

/** A call that makes a room leaves its id and key in the shell, for the examples after it. */
function commandFor(route: Route, body: unknown, origin: string): string {
  const noun = route.walkthrough.keeps ?? (isCreation(route) && nounOf(route));
  if (!noun) return curlFor(route, body, origin);
  const [room, answer] = [noun.toUpperCase(), Object(route.answer?.example) as object];
  return [
    `NEW=$(${curlFor(route, body, origin, "-s ")})`,
    'echo "$NEW"',
    keep(room, '"id":'),
    ...("key" in answer ? [keep(`${room}_KEY`, '"key":')] : []),
    ...("keys" in answer ? [keep(`${room}_KEY`, '"keys":\\[')] : []),
  ].join("\n");
}

/** It makes a room of its own, in a block, so that it can be pasted again. */
function scriptFor(route: Route, all: Route[], origin: string): string {
  const creation = all.find((other) => isCreation(other) && nounOf(other) === nounOf(route));
  const sent = route.messages.flatMap(({ example }) => example ?? []);
  const sending = [
    "const send = (message) =>",
    "  socket.send(JSON.stringify(message));",
    "socket.onopen = () => {",
    ...sent.map((message) => `  send(${message});`),
    "};",
  ];
  const lines = [
    `const made = await fetch("${origin}${creation?.path}", {`,
    '  method: "POST",',
    `  body: JSON.stringify(${layOut(creation?.body?.example ?? {}, "    ")}),`,
    "});",
    `const { ${sent.length > 0 ? "id, key" : "id"} } = await made.json();`,
    "const socket = new WebSocket(",
    `  \`${origin.replace("http", "ws")}${route.path.replace("{id}", "${id}")}\`,`,
    ");",
    "socket.onmessage = ({ data }) => console.log(data);",
    ...(sent.length > 0 ? sending : []),
  ];
  return `{\n${lines.map((line) => `  ${line}\n`).join("")}}`;
}

/** What to paste to try a route, after the examples above it. */
export function requestFor(route: Route, all: Route[], origin: string): string {
  if (route.status === "101") return scriptFor(route, all, origin);
  const before = (route.walkthrough.before ?? []).flatMap(({ operationId, body, why }) =>
    all
      .filter(({ id }) => id === operationId)
      .map((other) => `echo "${why}"\n${commandFor(other, body, origin)}`),
  );
  return [...before, commandFor(route, route.body?.example, origin)].join("\n\n");
}
