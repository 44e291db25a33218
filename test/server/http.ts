import { once } from "node:events";
import { WebSocket } from "ws";
import { listenTo } from "../support/listener";

/** A plain client for the real server. */
export function clientOf(server) {
  async function call(method, path, body?, key?) {
    const headers = key ? { Authorization: `Bearer ${key}` } : {};
    const response = await fetch(`${server.url}/api${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    return {
      status: response.status,
      headers: response.headers,
      body: text === "" ? null : JSON.parse(text),
    };
  }

  async function connect(path) {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}/api${path}/live`);
    const client = listenTo(socket);
    await once(socket, "open");
    return { ...client, socket };
  }

  return {
    call,
    connect,
    get: (path, key?) => call("GET", path, undefined, key),
    post: (path, body?, key?) => call("POST", path, body, key),
  };
}
