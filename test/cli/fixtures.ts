import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { startServer } from "../support/server";

/** One real server for the tests of a file. */
export function useServer() {
  let server;
  beforeAll(async () => void (server = await startServer()));
  afterAll(() => server.stop());
  return {
    get url() {
      return server.url;
    },
    restart: () => server.restart(),
    /** A GET, or with a body a POST. */
    async api(path, body?, key?) {
      const headers = key ? { authorization: `Bearer ${key}` } : {};
      const post = body && { method: "POST", body: JSON.stringify(body) };
      return (await fetch(`${server.url}/api${path}`, { headers, ...post })).json();
    },
  };
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "edgesweeper-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function temporaryFile(content) {
  const path = join(temporaryFolder(), "board");
  writeFileSync(path, content);
  return path;
}

/**
 * Stands before the server at `target`. `interfere(request, forward, body)` may give an answer in
 * its place, as `{ status, headers, body }` or "hang up"; `forward()` gives the real one.
 */
export async function startProxy(target, interfere) {
  const proxy = createServer(async (request, response) => {
    const sent = Buffer.concat(await request.toArray());
    const forward = async () => {
      const { method, url, headers } = request;
      const keys = ["authorization", "edgesweeper-key"].filter((name) => headers[name]);
      const answer = await fetch(target + url, {
        method,
        headers: keys.map((name) => [name, headers[name]]),
        body: method === "POST" ? sent : undefined,
      });
      return { status: answer.status, body: await answer.text() };
    };
    const answer = (await interfere(request, forward, sent.toString())) ?? (await forward());
    if (answer === "hang up") response.destroy();
    else response.writeHead(answer.status, answer.headers).end(answer.body);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}`;
}
