import { env, exports } from "cloudflare:workers";
import { runInDurableObject } from "cloudflare:test";
import { expect, onTestFinished, vi } from "vitest";

export const ORIGIN = "https://edgesweeper.test";

/** Sends a text or bytes as they are, and any other body as JSON. */
export async function call(method, path, { body, key, headers } = {}) {
  const raw =
    body === undefined ||
    typeof body === "string" ||
    body instanceof Uint8Array ||
    body instanceof ReadableStream;
  const response = await exports.default.fetch(`${ORIGIN}/api${path}`, {
    method,
    body: raw ? body : JSON.stringify(body),
    headers: { ...(key && { Authorization: `Bearer ${key}` }), ...headers },
  });
  const text = await response.text();
  const isJson = response.headers.get("Content-Type")?.includes("json") && text !== "";
  return {
    status: response.status,
    headers: response.headers,
    body: isJson ? JSON.parse(text) : text,
  };
}

export const get = (path, key?) => call("GET", path, { key });
export const post = (path, body?, key?) => call("POST", path, { body, key });

export async function created(path, body) {
  const answer = await post(path, body);
  expect(answer.status, answer.body.detail).toBe(201);
  return answer.body;
}

/** Each kind of room that anyone can make: its binding, its route and a body. */
export const KINDS = [
  ["GAMES", "/games", {}],
  ["DUELS", "/duels", { fighters: [{}, {}] }],
  ["RACES", "/races", {}],
  ["PARTIES", "/parties", {}],
];

export const newGame = (body = {}) => created("/games", body);
export const gameOn = (text, more = {}) => newGame({ layout: text.split(" "), ...more });
export const read = async ({ id, key }) => (await get(`/games/${id}`, key)).body;
export const play = ({ id, key }, moves, query = "") =>
  post(`/games/${id}/moves${query}`, moves, key);

export * from "../support/moves";

/** The status and code of a refusal, once it is seen to be a whole problem. */
export function refusal({ status, headers, body }) {
  expect(headers.get("Content-Type")).toBe("application/problem+json");
  expect(body).toEqual({
    status,
    title: expect.any(String),
    code: expect.any(String),
    detail: expect.any(String),
  });
  return `${status} ${body.code}`;
}

export const inRoom = (binding, id, work) => runInDurableObject(env[binding].getByName(id), work);

export const sql = (binding, id, query, ...values) =>
  inRoom(binding, id, (_room, { storage }) => storage.sql.exec(query, ...values).toArray());

export const tablesOf = (binding, id) =>
  sql(
    binding,
    id,
    "SELECT name FROM sqlite_master WHERE substr(name, 1, 4) != '_cf_' AND type = 'table'",
  );

/** Rooms share the tests' isolate, so they see this time too. It is ahead, so no alarm rings early. */
export function stopTime(at = "2100-01-01T12:00:00Z") {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(at) });
}

export const passTime = (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);
export const DAY = 86_400_000;

/** Changes a binding or a variable for one test. */
export function setting(name, value) {
  const before = env[name];
  env[name] = value;
  onTestFinished(() => void (env[name] = before));
}

/** Silences the log, and gives the lines that were written to it. */
export function logLines() {
  const spy = vi.spyOn(console, "error").mockImplementation(() => {});
  return () => spy.mock.calls.map(([line]) => JSON.parse(line));
}
