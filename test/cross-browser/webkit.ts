// WebKitGTK under a virtual display, spoken to in plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { vi } from "vitest";

const BUTTONS = { left: 0, right: 2 };

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

export async function startWebKit(binary) {
  const port = await freePort();
  const display = ["-a", "-s", "-screen 0 1280x900x24", "dbus-run-session"];
  const driver = spawn(
    "xvfb-run",
    [...display, "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"],
    {
      stdio: "ignore",
      detached: true,
    },
  );
  const end = () => driver.exitCode ?? process.kill(-driver.pid, "SIGTERM");
  process.once("exit", end);

  async function call(path, body?, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await vi.waitFor(() => call("/status"), { timeout: 60_000, interval: 100 });
  const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
  const { sessionId } = await call("/session", { capabilities: { alwaysMatch } });
  const ask = (path, ...rest) => call(`/session/${sessionId}${path}`, ...rest);
  await ask("/window/rect", { width: 1280, height: 850 });

  return {
    goto: (url) => ask("/url", { url }),
    evaluate: (work, ...args) =>
      ask("/execute/sync", { script: `return (${work})(...arguments)`, args }),
    click({ x, y }, name) {
      const button = BUTTONS[name];
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button },
        { type: "pointerUp", button },
      ];
      return ask("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => Buffer.from(await ask("/screenshot"), "base64"),
    async stop() {
      process.off("exit", end);
      await ask("", undefined, "DELETE").finally(end);
    },
  };
}
