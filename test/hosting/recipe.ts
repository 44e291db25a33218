// Runs the recipe in deploy/ and docs/deployment.md, with only its ports and paths changed.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { temporaryFolder } from "../cli/fixtures";
import { start } from "../support/command";
import { startServer } from "../support/server";

// Debian puts nginx where only root looks.
process.env.PATH += ":/usr/sbin";
export const HOST = "mines.example";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export function unitOf(name) {
  const unit = readFileSync(`deploy/${name}.service`, "utf8");
  const command = /^ExecStart=(.*)/m.exec(unit)[1].replace("/opt/edgesweeper", ".").split(" ");
  const settings = [...unit.matchAll(/^Environment=(\w+)=(.*)/gm)].map((found) => found.slice(1));
  return { command, env: Object.fromEntries(settings) };
}

/** The block of commands in the docs that holds this text, less what needs systemd. */
export const commandsWith = (text) =>
  readFileSync("docs/deployment.md", "utf8")
    .match(/(?<=```sh\n).*?(?=```)/gs)
    .find((block) => block.includes(text))
    .replace(/^systemctl .*/gm, "");

export async function startAsTheUnitDoes(more = {}) {
  const { command, env } = unitOf("edgesweeper");
  const { DATA_DIR: _own, ...settings } = env;
  const server = await startServer({ command, env: { ...settings, ACCESS_LOG: "1", ...more } });
  onTestFinished(server.stop);
  return server;
}

function setPassword(folder, password) {
  const commands = commandsWith("htpasswd")
    .replaceAll("/etc/nginx/sites-enabled/edgesweeper", "nginx.conf")
    .replaceAll("/etc/nginx/", "")
    .replace("openssl passwd", "$& -stdin");
  execFileSync("sh", ["-ec", commands], { cwd: folder, input: password });
}

/** With a password, the user is "club". */
export async function startNginx(upstream, password?) {
  const folder = temporaryFolder();
  // Under root, nginx's workers run as nobody.
  chmodSync(folder, 0o755);
  const certify = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${HOST} -addext subjectAltName=DNS:${HOST},IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "ignore" });
  const ports = { 80: await freePort(), 443: await freePort() };
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace(/listen \[::\].*/g, "")
    .replace(/listen (\d+)/g, (_line, port) => `listen 127.0.0.1:${ports[port]}`)
    .replaceAll(`/etc/letsencrypt/live/${HOST}`, folder)
    .replaceAll("/etc/nginx", folder)
    .replaceAll("http://127.0.0.1:8787", upstream);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((name) => `${name}_temp_path ${name};`)
    .join("");
  const whole = `daemon off; pid pid; error_log stderr; events {} http { access_log off; ${paths} ${site} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  if (password) setPassword(folder, password);
  start(["nginx", "-p", folder, "-c", "nginx.conf"]);
  await vi.waitFor(() => once(connect(ports[443], "127.0.0.1").end().resume(), "close"), 30_000);
  const caFile = join(folder, "fullchain.pem");
  return { ports, caFile, ca: readFileSync(caFile), folder };
}
