import { Agent, request } from "node:http";
import { afterAll, expect, test } from "vitest";
import { startServer } from "../support/server";

const server = await startServer();
afterAll(server.stop);

const send = (options, path, body?) =>
  new Promise((answered, failed) => {
    const sent = request(`${server.url}/api${path}`, options, (response) =>
      response.resume().on("end", () => answered(response)),
    );
    sent.on("error", failed).end(body);
  });

const CHUNKED = { "Transfer-Encoding": "chunked" };

test.each([
  ["an unknown route", "/nothing", 2, {}, 404],
  ["a malformed id", "/games/x/moves", 2, {}, 404],
  ["a wrong method", "/openapi.json", 2, {}, 405],
  ["a body over the limit", "/games", 3_000_000, {}, 413],
  ["a body of unknown length over the limit", "/games", 3_000_000, CHUNKED, 413],
])(
  "after %s is refused, the client's next request gets through",
  async (_name, path, bytes, headers, status) => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const refused = await send({ method: "POST", agent, headers }, path, " ".repeat(bytes));
    const next = await send({ method: "POST", agent }, "/games");
    agent.destroy();
    expect([refused.statusCode, next.statusCode]).toEqual([status, 201]);
  },
);

test("a huge body that never comes is refused without it", async () => {
  const options = { method: "POST", agent: false, headers: { "Content-Length": 1e9 } };
  expect((await send(options, "/games", "{")).statusCode).toBe(413);
});
