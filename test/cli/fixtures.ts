import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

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
