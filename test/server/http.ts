import { once } from "node:events";
import { WebSocket } from "ws";
import { listenTo } from "../support/listener";

/** A plain client for the real server. One that trusts a proxy takes it to come from `address`. */
export function clientOf(server, address?) {
  const from = address ? { "X-Forwarded-For": address } : {};

  async function call(method, path, body?, key?, more = {}) {
    const headers = { ...from, ...more, ...(key && { Authorization: `Bearer ${key}` }) };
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

  async function connect(path, query = "") {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}/api${path}/live${query}`, {
      headers: from,
      perMessageDeflate: false,
    });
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
