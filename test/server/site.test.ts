import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CATALOGUES, LANGUAGES } from "../../site/build/messages";
import { PARTS, pathOf } from "../../site/text/languages";
import { fileAt, redirectFrom } from "../../site/service-worker/addresses";
import { server } from "../support/shared-server";

const get = (path) => fetch(new URL(path, server.url));

const SITE = "dist/site";
const built = readdirSync(SITE, { recursive: true, encoding: "utf8" })
  .filter((file) => file.includes("."))
  .map((file) => file.replaceAll("\\", "/"));
const textOf = (file) => readFileSync(join(SITE, file), "utf8");

/** A file's name, quoted or in url(): from the root, from assets/, or beside a script there. */
const NAMED_FILE =
  /["'`(](?:\/|\.\/|(?=assets\/))([\w/.-]+\.(?:js|css|svg|png|woff2?|webmanifest|txt))["'`)]/g;

test("no built page, script or stylesheet names a file that is missing", () => {
  const named = built
    // The service worker lists every file.
    .filter((file) => /\.(html|js|css|webmanifest)$/.test(file) && file !== "service-worker.js")
    .flatMap((file) =>
      Array.from(textOf(file).matchAll(NAMED_FILE), ([, name]) => ({ file, name })),
    );
  const exists = (name) => built.includes(name) || built.includes(`assets/${name}`);
  expect(named.filter(({ name }) => !exists(name))).toEqual([]);
  // The other way round too, which shows that the pattern overlooks no kind of name.
  const isNamed = (file) => named.some(({ name }) => file === name || file === `assets/${name}`);
  const unnamed = built.filter((file) => file.startsWith("assets/") && !isNamed(file));
  // A page works out the name of its messages.
  const messages = LANGUAGES.flatMap((each) => PARTS.map((part) => pathOf(CATALOGUES, each, part)));
  expect(new Set(unnamed.map((file) => `/${file}`))).toEqual(new Set(messages));
});

test("offline, each spelling of an address leads where the server leads it", async () => {
  const site = { files: ["/", "/history", "/game", "/favicon.svg"], pages: { g: "/game" } };
  const ENDINGS = ["", "/", "//", ".html", ".html/", "/index", "/index.html", "%2F", "/x"];
  const STARTS = ["/", "/index", "/history", "//history", "/%68istory", "/History", "/favicon.svg"];
  const WITH_IDS = ["/g", "/g/x", "/g/x/", "/g/x//", "/g//x", "//g/x", "/%67/x", "/g/x/index.html"];
  const paths = STARTS.flatMap((start) => ENDINGS.map((ending) => start + ending));

  for (const path of [...paths, ...WITH_IDS, "/constructor/x", "/%zz"]) {
    const answer = await fetch(server.url + path);
    await answer.arrayBuffer();
    const target = redirectFrom(site, path) ?? path;
    expect
      .soft(fileAt(site, target) && target, path)
      .toBe(answer.ok ? new URL(answer.url).pathname : undefined);
  }
});

test("only a file that is there is cached for a year", async () => {
  const [asset] = /\/assets\/[^"]+/.exec(await (await get("/")).text());
  expect((await get(asset)).headers.get("Cache-Control")).toContain("immutable");
  const missing = await get("/assets/gone-12345678.js");
  expect(missing.status).toBe(404);
  expect(missing.headers.get("Cache-Control") ?? "").not.toContain("immutable");
});

test("every page has a strict Content-Security-Policy, a favicon and preview tags", async () => {
  const game = await server.api("/games", {});
  for (const path of ["/", `/g/${game.id}`, "/position", "/nowhere"]) {
    const answer = await get(path);
    const policy = answer.headers.get("Content-Security-Policy");
    expect(policy).toContain("default-src 'none'; script-src 'self'; style-src 'self';");
    expect(policy).not.toMatch(/unsafe|\*|https?:/);
    const html = await answer.text();
    expect(html).toMatch(/property="og:title" content="[^"]*Edgesweeper/);
    const pictures = [...html.matchAll(/(?:icon"[^>]* href|"og:image" content)="([^"]+)"/g)];
    expect(pictures).toHaveLength(3);
    for (const [, picture] of pictures)
      expect((await get(picture)).headers.get("Content-Type")).toMatch(/^image\//);
  }
});

test("serves no development endpoint", async () => {
  for (const path of ["explorer", "explorer/api", "handler/scheduled", "mf/scheduled"])
    expect((await get(`/cdn-cgi/${path}`)).status, path).toBe(404);
});
