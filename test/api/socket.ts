// The test pool's wrapper round a room can swap two messages that are in flight together, so a
// test here waits for each answer. What depends on their order is tested in test/server.
import { exports } from "cloudflare:workers";
import { expect, onTestFinished } from "vitest";
import { listenTo } from "../support/listener";
import { ORIGIN } from "./client";

export const upgrade = (path, query = "") =>
  exports.default.fetch(`${ORIGIN}/api${path}/live${query}`, { headers: { Upgrade: "websocket" } });

export async function connect(path, query = "") {
  const { status, webSocket } = await upgrade(path, query);
  expect(status).toBe(101);
  const client = listenTo(webSocket);
  webSocket.accept();
  onTestFinished(client.close);
  return client;
}
