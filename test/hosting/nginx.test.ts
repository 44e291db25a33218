import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { edgesweeper, lacks } from "../support/command";
import { listenTo } from "../support/listener";
import { flag } from "../support/moves";
import { HOST, startAsTheUnitDoes, startNginx } from "./recipe";

const withNginx = test.skipIf(lacks("nginx", "-v") || lacks("openssl", "version"));
const PASSWORD = "pä ss/#@:%";

withNginx(
  "behind the recipe's nginx, links are right, visitors are told apart, and a socket plays",
  async () => {
    const server = await startAsTheUnitDoes();
    const { ports, ca } = await startNginx(server.url);
    const headers = { Host: HOST, "X-Forwarded-For": "198.51.100.1" };
    const options = { ca, servername: HOST, headers, localAddress: "127.0.0.2", agent: false };
    const answerTo = async (request) => (await once(request, "response"))[0];
    const secure = `https://127.0.0.1:${ports[443]}`;
    const post = async (path, body) =>
      json(await answerTo(https.request(secure + path, { ...options, method: "POST" }).end(body)));

    const plain = `http://127.0.0.1:${ports[80]}/g/a`;
    const moved = await answerTo(http.get(plain, options));
    expect(moved.headers.location).toBe(`https://${HOST}/g/a`);
    expect((await answerTo(https.get(`${secure}/g/a`, options))).resume().statusCode).toBe(200);

    const [game, race, duel] = [
      await post("/api/games", "{}"),
      await post("/api/races", "{}"),
      await post("/api/duels", '{"fighters": [{}, {}]}'),
    ];
    expect([game.url, race.url, duel.url]).toEqual([
      `https://${HOST}/g/${game.id}`,
      `https://${HOST}/r/${race.id}`,
      `https://${HOST}/d/${duel.id}`,
    ]);
    expect((await post("/api/games", " ".repeat(1_100_000))).code).toBe("too_large");

    const live = `${secure.replace("http", "ws")}/api/games/${game.id}/live`;
    const socket = listenTo(new WebSocket(live, options));
    expect((await socket.next()).game.url).toBe(game.url);
    socket.send({ type: "join", key: game.key });
    socket.send({ type: "moves", ref: 1, moves: [flag(0, 0)] });
    expect(await socket.drain()).toContainEqual({ type: "done", ref: 1, version: 1 });
    socket.close();

    const addresses = server.output().match(/(?<="address":")[^"]+/g);
    expect(new Set(addresses)).toEqual(new Set(["127.0.0.2"]));
  },
);

withNginx(
  "behind the recipe's password, the commands work with it and say so without",
  async () => {
    const server = await startAsTheUnitDoes();
    const { ports, caFile } = await startNginx(server.url, PASSWORD);
    const run = (...args) => edgesweeper(args, { env: { NODE_EXTRA_CA_CERTS: caFile } }).finish();
    const at = (login) => `https://${login}127.0.0.1:${ports[443]}`;
    const member = at(`club:${encodeURIComponent(PASSWORD)}@`);

    const checked = await run("check", member);
    const played = await run("bot", "--server", member, "--games", "1");
    expect([checked, played]).toMatchObject([{ code: 0 }, { code: 0 }]);
    expect(JSON.stringify([checked, played, server.output()])).not.toMatch(/club|Basic/);

    for (const [login, advice] of [
      ["", "use https://USER:PASSWORD@HOST"],
      ["club:wrong@", "Check the name and the password"],
    ])
      expect(await run("bot", "--server", at(login))).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(advice),
      });
  },
);
