import { once } from "node:events";
import { createServer } from "node:http";

/** Serves the site, and after `deploy()` the same site as a new release whose files all have new names. */
export async function startReleases(serverUrl) {
  const worker = await (await fetch(`${serverUrl}/service-worker.js`)).text();
  const page = await (await fetch(serverUrl)).text();
  const release = /name="release" content="(\w+)"/.exec(page)[1];
  const names = Array.from(worker.matchAll(/\/assets\/([\w-]+\.(?:js|css))/g), ([, name]) => name);
  const renamed = (text) =>
    names
      .reduce((all, name) => all.replaceAll(name, `next-${name}`), text)
      .replaceAll(release, "next");
  let isDeployed = false;

  const listener = createServer(async ({ url }, response) => {
    const isOld = isDeployed && names.some((name) => url === `/assets/${name}`);
    if (isOld || url.startsWith("/api/")) return response.writeHead(isOld ? 404 : 503).end();
    const answer = await fetch(serverUrl + url.replace("next-", ""));
    const type = answer.headers.get("Content-Type") ?? "";
    const body =
      isDeployed && /html|javascript/.test(type)
        ? renamed(await answer.text())
        : Buffer.from(await answer.arrayBuffer());
    response
      .writeHead(answer.status, { "Content-Type": type, "Cache-Control": "no-store" })
      .end(body);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${listener.address().port}`,
    deploy: () => void (isDeployed = true),
    stop: () => void listener.close().closeAllConnections(),
  };
}
