import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../cli/fixtures";
import { LAYOUT, TRANSCRIPT, TYPED } from "../cli/transcript";
import { start } from "../support/command";
import { startServer } from "../support/server";

const NOT_IN_A_CLONE = [".git", ".wrangler", "dist", "node_modules", "test-results"];

const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd });

/** The working tree as a repository of its own, with nothing installed or built. */
async function freshClone() {
  const clone = temporaryFolder();
  for (const name of readdirSync(".").filter((name) => !NOT_IN_A_CLONE.includes(name))) {
    cpSync(name, join(clone, name), { recursive: true });
  }
  const git = (...args) => run(clone, "git", "-c", "user.name=test", "-c", "user.email=", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--message", "Copy the working tree");
  return clone;
}

async function expectPlayable(options) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  const body = JSON.stringify({ layout: ["*.."], moves: [{ row: 0, column: 2 }] });
  const game = await (await fetch(`${server.url}/api/games`, { method: "POST", body })).json();
  expect(game).toMatchObject({ status: "won", board: ["F10"] });
  const [, script] = /<script type="module"[^>]* src="(.+?)"/.exec(
    await (await fetch(game.url)).text(),
  );
  expect((await fetch(server.url + script)).headers.get("content-type")).toContain("javascript");
  await server.stop();
}

const snapshot = (folder) =>
  readdirSync(folder, { recursive: true }).map((path) => [
    path,
    statSync(join(folder, path)).mtimeMs,
  ]);

const USER_CODE = `
import { analyze, createClient, createGame, EdgesweeperError } from "edgesweeper";
import type { Analysis, Client, Game, Move } from "edgesweeper";

const analysis: Analysis = analyze({ mines: 1, board: ["1CC"] });
const move: Move = analysis.move!;
const game: Game = createGame({ layout: [".*."], moves: { row: 0, column: 0 } }).play(move);
const client: Client = createClient("http://127.0.0.1:8787");
console.log(game.status, typeof client.createGame, EdgesweeperError.name);

export async function mistakes() {
  // @ts-expect-error
  analyze({ mines: 1 });
  // @ts-expect-error
  analysis.probabilities satisfies string;
  // @ts-expect-error
  (await client.createGame({ level: "expert" })).key satisfies number;
}`;

/** Compiles and runs a user's TypeScript, with the package's own declarations checked too. */
async function expectImportable(cwd) {
  writeFileSync(join(cwd, "user.mts"), USER_CODE);
  const tsc = resolve("node_modules/typescript/bin/tsc");
  for (const module of ["preserve", "nodenext"])
    await run(cwd, process.execPath, tsc, "--strict", "--module", module, "user.mts");
  const { stdout } = await run(cwd, process.execPath, "user.mjs");
  expect(stdout).toBe("won function EdgesweeperError\n");
}

function deadLinksIn(folder) {
  const docs = readdirSync(join(folder, "docs")).map((name) => `docs/${name}`);
  return ["README.md", "CHANGELOG.md", ...docs]
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) => {
      const links = readFileSync(join(folder, page), "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g);
      return Array.from(links, ([, path]) => join(dirname(page), path));
    })
    .filter((path) => !existsSync(join(folder, path)));
}

const sources = {
  "the tarball": async (clone) => {
    const { stdout } = await run(clone, "npm", "pack", "--json");
    return join(clone, JSON.parse(stdout)[0].filename);
  },
  "a git URL": async (clone) => `git+${pathToFileURL(clone)}`,
};

test.each(Object.entries(sources))(
  "installed from %s, it serves, plays and imports",
  async (_, source) => {
    const clone = await freshClone();
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, "package.json"), "{}");
    await run(cwd, "npm", "install", "--prefer-offline", await source(clone));
    const installed = join(cwd, "node_modules/edgesweeper");
    const before = snapshot(installed);

    expect(deadLinksIn(installed)).toEqual([]);

    const npx = ["npx", "--no", "--", "edgesweeper"];
    await expectPlayable({ command: [...npx, "serve"], cwd });
    const play = start([...npx, "play", "--lang", "ko", "--layout", LAYOUT], { cwd });
    expect(await play.finish(TYPED)).toMatchObject({ code: 0, stdout: TRANSCRIPT });

    const starter = "node node_modules/edgesweeper/starters/bot.mjs";
    const arena = await start([...npx, "arena", starter, "--games", "4", "--json"], {
      cwd,
    }).finish();
    expect(JSON.parse(arena.stdout)).toMatchObject({ games: 4, bots: [{ forfeits: 0 }] });
    await expectImportable(cwd);

    expect(snapshot(installed)).toEqual(before);
    expect(readFileSync(join(installed, "dist/worker/bindings.json"), "utf8")).not.toContain(clone);
  },
);

test("`npm start` in a fresh clone installs, builds and serves, and builds again only after a change", async () => {
  const cwd = await freshClone();
  await expectPlayable({ command: ["npm", "start"], cwd });
  const installedAt = () => statSync(join(cwd, "node_modules/.package-lock.json")).mtimeMs;
  const before = [installedAt(), snapshot(join(cwd, "dist"))];
  await expectPlayable({ command: ["npm", "start", "--offline"], cwd });
  expect([installedAt(), snapshot(join(cwd, "dist"))]).toEqual(before);
  expect((await run(cwd, "git", "status", "--porcelain")).stdout).toBe("");

  const built = (file) => readFileSync(join(cwd, "dist/site", file), "utf8");
  const first = built("api/build.txt");
  const settings = join(cwd, "wrangler.toml");
  writeFileSync(
    settings,
    readFileSync(settings, "utf8").replace('PUBLIC_URL = ""', 'PUBLIC_URL = "mines.example"'),
  );
  await run(cwd, "npm", "run", "build");
  expect(built("api/build.txt")).not.toBe(first);
  expect(built("index.html")).toContain('content="https://mines.example/preview.png"');
});
