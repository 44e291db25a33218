import { afterAll, expect, test } from "vitest";
import { edgesweeper } from "../support/command";
import { flag, open } from "../support/moves";
import { startServer } from "../support/server";
import { clientOf } from "./http";

const server = await startServer();
const { get, post } = clientOf(server);
afterAll(server.stop);

test("a game is whole after a restart of the server, and plays on", async () => {
  const { id, key } = (await post("/games", { layout: [".*.*."], moves: [open(0, 0)] })).body;
  await post(`/games/${id}/moves?client=me&ref=1`, flag(0, 1), key);
  const paused = (await post(`/games/${id}/pause`, { paused: true }, key)).body;
  await server.restart();
  expect((await get(`/games/${id}`)).body).toEqual(paused);
  expect((await post(`/games/${id}/moves?client=me&ref=1`, open(0, 3), key)).body).toEqual(paused);
  expect((await post(`/games/${id}/moves`, [open(0, 2), open(0, 4)], key)).body.status).toBe("won");
});

test("a terminal's fighter who waits through a restart hears of the next action", async () => {
  const { id, keys, playUrls } = (await post("/duels", { fighters: [{}, {}] })).body;
  const run = edgesweeper(["duel", playUrls[1]]);
  await run.sees("Waiting for Fighter 1");
  await server.restart();
  await post(`/duels/${id}/actions`, { action: "defend" }, keys[0]);
  await run.sees("Fighter 1: Defend");
  expect((await run.finish("resign\n")).stdout).toMatch(/Fighter 1 wins\.\n$/);
});
