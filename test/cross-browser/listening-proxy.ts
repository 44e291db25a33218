import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

/** So that a script which does not wait for them is caught every time. */
const STYLESHEETS_LATE_MS = 150;

// WebDriver has no word for a page's errors. So the page is made to report them itself, by a few
// lines at the top of the script that every page runs first.
const REPORTER = `{
  const report = (what) => navigator.sendBeacon("/page-error", location.pathname + ": " + what);
  addEventListener("error", (event) => report(event.message));
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("securitypolicyviolation", (event) => report(event.violatedDirective));
}`;

/** A way to the test's own server, on an origin of its own, that adds the pages' errors to a list. */
export async function startListeningProxy(serverUrl, errors) {
  const { hostname, port } = new URL(serverUrl);
  const sockets = new Set();
  const listener = createServer(async (request, response) => {
    const { url: path, method, headers } = request;
    if (path === "/page-error") {
      errors.push(await text(request));
      return response.end();
    }
    if (path === "/theme.js") {
      const script = await (await fetch(serverUrl + path)).text();
      return response.setHeader("Content-Type", "text/javascript").end(REPORTER + script);
    }
    if (path.endsWith(".css")) await sleep(STYLESHEETS_LATE_MS);
    if (proxy.holdsApi && path.startsWith("/api/")) return;
    const passed = forward({ hostname, port, path, method, headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(passed.on("error", () => response.destroy()));
  });
  listener.on("connection", (socket) => sockets.add(socket));
  listener.on("upgrade", ({ url, headers }, browser) => {
    browser.on("error", () => {});
    if (proxy.holdsApi) return;
    const server = connect(Number(port), hostname).on("error", () => browser.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    browser.on("close", () => server.destroy());
    browser.pipe(server).pipe(browser);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");

  const proxy = {
    url: `http://127.0.0.1:${listener.address().port}`,
    /** From now on the API never answers. */
    holdsApi: false,
    stop() {
      listener.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return proxy;
}
