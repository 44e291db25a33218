import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import * as http from "node:http";
import * as https from "node:https";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { chromium, expect as expectOf } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { launchOptions } from "../support/chromium";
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

withNginx(
  "behind the recipe's password, the site uploads, goes live, installs, and is never offline",
  async () => {
    const server = await startAsTheUnitDoes({ PUBLIC_URL: "" });
    const { ports, folder } = await startNginx(server.url, "secret");
    const origin = `https://127.0.0.1:${ports[443]}`;
    const args = [...launchOptions.args, "--ignore-certificate-errors"];
    const browser = await chromium.launch({ ...launchOptions, args });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ locale: "en-US" });
    const shown = (text) => expectOf(page.getByText(text)).toBeVisible({ timeout: 30_000 });

    // The address stands in for the prompt, which no test can type into.
    await page.goto(origin.replace("//", "//club:secret@"), { waitUntil: "commit" });
    await page.waitForURL(`${origin}/`);
    await page.getByRole("gridcell").first().click();
    await expect.poll(server.output).toMatch(/upload","status":200/);
    await page.getByRole("button", { name: "Share" }).click();
    await expect.poll(server.output).toMatch(/live","status":101/);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await page.context().newCDPSession(page);
    expect(JSON.parse((await devtools.send("Page.getAppManifest")).data).name).toBe("Edgesweeper");

    // The password is changed, and the player declines the prompt.
    const passwords = join(folder, "edgesweeper.htpasswd");
    const before = readFileSync(passwords);
    const race = `${origin}/r/${"A".repeat(17)}`;
    writeFileSync(passwords, "");
    await page.context().setHTTPCredentials({ username: "club", password: "secret" });
    await page.goto(race);
    await shown("This could not be loaded");
    expect(await page.innerText("body")).toContain("It may want a password");
    expect(await page.innerText("body")).not.toMatch(/offline|connection|reached/i);

    writeFileSync(passwords, before);
    const reloading = page.waitForResponse(race);
    await page.getByRole("button", { name: "Sign in" }).click();
    expect((await reloading).fromServiceWorker()).toBe(false);
    await shown("No such race");
  },
);
