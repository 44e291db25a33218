// Runs the recipe in deploy/, with only its ports and paths changed.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import * as http from "node:http";
import * as https from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { temporaryFolder } from "../cli/fixtures";
import { lacks, start } from "../support/command";
import { listenTo } from "../support/listener";
import { flag } from "../support/moves";
import { startServer } from "../support/server";

// Debian puts nginx where only root looks.
process.env.PATH += ":/usr/sbin";
const HOST = "mines.example";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startAsTheUnitDoes() {
  const unit = readFileSync("deploy/edgesweeper.service", "utf8");
  const command = /^ExecStart=(.*)/m.exec(unit)[1].replace("/opt/edgesweeper", ".").split(" ");
  const settings = [...unit.matchAll(/^Environment=(\w+)=(.*)/gm)].map((found) => found.slice(1));
  const { DATA_DIR: _own, ...env } = Object.fromEntries(settings);
  const server = await startServer({ command, env: { ...env, ACCESS_LOG: "1" } });
  onTestFinished(server.stop);
  return server;
}

async function startNginx(upstream) {
  const folder = temporaryFolder();
  // Under root, nginx's workers run as nobody.
  chmodSync(folder, 0o755);
  const certify = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${HOST} -addext subjectAltName=DNS:${HOST} -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "ignore" });
  const ports = { 80: await freePort(), 443: await freePort() };
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace(/listen \[::\].*/g, "")
    .replace(/listen (\d+)/g, (_line, port) => `listen 127.0.0.1:${ports[port]}`)
    .replaceAll(`/etc/letsencrypt/live/${HOST}`, folder)
    .replace("http://127.0.0.1:8787", upstream);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((name) => `${name}_temp_path ${name};`)
    .join("");
  const whole = `daemon off; pid pid; error_log stderr; events {} http { access_log off; ${paths} ${site} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  start(["nginx", "-p", folder, "-c", "nginx.conf"]);
  return { ports, ca: readFileSync(join(folder, "fullchain.pem")) };
}

test.skipIf(lacks("nginx", "-v") || lacks("openssl", "version"))(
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
    const moved = await vi.waitFor(() => answerTo(http.get(plain, options)), 30_000);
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
