import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { Api } from "../../cli/api/client";

test("a creation that is sent again keeps its Idempotency-Key, and the next has another", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const keys = [];
  const server = createServer((request, response) => {
    const count = keys.push(request.headers["idempotency-key"]);
    response.writeHead(count === 1 ? 503 : 201, { "Retry-After": "0" }).end("{}");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  const api = new Api(`http://127.0.0.1:${server.address().port}`);
  for (let games = 0; games < 2; games++) await api.ask((client) => client.createGame({}));
  expect(keys).toEqual([expect.stringMatching(/^\S{16,}$/), keys[0], expect.any(String)]);
  expect(keys[2]).not.toBe(keys[0]);
});
