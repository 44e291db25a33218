import { expect, test } from "vitest";
import { allowanceWarning } from "../../cli/bot/allowance";
import { edgesweeper } from "../support/command";
import { server } from "../support/shared-server";
import { startProxy } from "./fixtures";

async function bot(...args) {
  const { code, stdout, stderr } = await edgesweeper(["bot", "--json", ...args]).finish();
  return { code, stderr, ...JSON.parse(stdout) };
}

const idOf = ({ url }) => url.split("/").at(-1);

test("game N is the board of SEED-N from the top-left corner, wherever it is played", async () => {
  const args = ["--games", "4", "--seed", "판", "--first-open", "safe"];
  const { results, won, winRate } = await bot(...args, "--server", server.url);
  const games = await Promise.all(results.map((result) => server.api(`/games/${idOf(result)}`)));
  expect(results.map(({ status }) => status)).toEqual(games.map(({ status }) => status));
  expect(won).toBe(games.filter(({ status }) => status === "won").length);
  expect(won).toBeGreaterThan(0);
  expect(winRate).toBe(won / 4);

  const { layout } = await server.api(`/games/${games[2].id}/layout`);
  const mine = layout.join("").indexOf("*");
  const moves = [0, mine].map((cell) => ({ row: Math.floor(cell / 9), column: cell % 9 }));
  const twin = await server.api("/games", { seed: "판-3", firstOpen: "safe", moves });
  expect((await server.api(`/games/${twin.id}/layout`)).layout).toEqual(layout);

  const local = await bot(...args);
  expect(local.requests).toBe(0);
  expect(local.results).toEqual(results.map((result) => ({ ...result, url: null })));
});

test("finishes a linked game with one batch, past a wrong flag", async () => {
  const moves = [
    { action: "flag", row: 0, column: 0 },
    { row: 0, column: 3 },
  ];
  const { id, key } = await server.api("/games", { layout: [".*...*.."], moves });
  const batches = [];
  const proxy = await startProxy(server.url, ({ url }, _, body) => {
    if (url.includes("/moves")) batches.push(JSON.parse(body).map(({ action }) => action));
  });
  expect(await bot(`${proxy}/g/${id}#${key}`)).toMatchObject({ code: 0, won: 1 });
  expect(batches).toEqual([["unmark", "open", "open", "open"]]);
});

test("waits as Retry-After says, and outlasts an HTML error and a lost answer", async () => {
  const limited = { status: 429, code: "rate_limited", detail: "Slow down." };
  const mishaps = [
    () => ({ status: 429, headers: { "retry-after": "3" }, body: JSON.stringify(limited) }),
    () => ({ status: 503, headers: { "retry-after": "0" }, body: "<h1>Error 1027</h1>" }),
  ];
  const times = [];
  let hasHungUp = false;
  const proxy = await startProxy(server.url, async ({ url }, forward) => {
    times.push(performance.now());
    if (!url.includes("/moves") || hasHungUp) return mishaps.shift()?.();
    hasHungUp = true;
    await forward();
    return "hang up";
  });
  const troubled = await bot("--seed", "a", "--server", proxy);
  expect(times[1] - times[0]).toBeGreaterThan(2900);
  expect(troubled.stderr).toMatch(/Slow down.+in 3 s.+unavailable.+cannot be reached/s);
  const calm = await bot("--seed", "a", "--server", server.url);
  expect(troubled.results[0]).toEqual({ ...calm.results[0], url: expect.any(String) });
  expect(troubled.requests).toBe(calm.requests + 3);
});

test("a run that fails still reports its finished games", async () => {
  let created = 0;
  const proxy = await startProxy(server.url, ({ url }) => {
    if (url !== "/api/games" || ++created < 3) return undefined;
    return { status: 503, headers: { "retry-after": "0" }, body: "" };
  });
  expect(await bot("--games", "5", "--server", proxy)).toMatchObject({ code: 1, games: 2 });
});

test("warns only of a long run on a remote server", () => {
  expect(allowanceWarning("https://example.com", "expert", 1000)).toMatch(/\d\d% of a day's/);
  expect(allowanceWarning("https://example.com", "expert", 10)).toBeUndefined();
  expect(allowanceWarning("http://127.0.0.1:8787", "expert", 1000)).toBeUndefined();
  expect(allowanceWarning("http://[::1]:8787", "expert", 1000)).toBeUndefined();
});
