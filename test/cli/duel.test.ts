import { expect, test } from "vitest";
import { edgesweeper } from "../support/command";
import { server } from "../support/shared-server";
import { startProxy } from "./fixtures";

const duel = (...args) => edgesweeper(["duel", "--server", server.url, ...args]);

test("fights the computer to the end, on a server of its own", async () => {
  const run = edgesweeper(["duel", "--name", "기사", "--turns", "2", "--health", "1000"]);
  const { code, stdout } = await run.finish("power strike\n공격\n");
  expect(code).toBe(0);
  expect(stdout).toMatch(/기사: Power strike, \d+ damage.+Computer: .+기사: Attack, \d+ damage/s);
  expect(stdout).toContain("Power strike (5-50, mana 6, wait 2 turns)");
  expect(stdout).toMatch(/( wins|It is a draw)\.\n$/);
});

test("explains what cannot be done, and keeps the turn", async () => {
  const typed = ["fly", "dig 1 1", "5", "3", "2", "3", "4", "2", "4", "resign"].join("\n");
  const { stdout } = await duel("--opponent", "here", "--mana", "4").finish(typed);
  expect(stdout.match(/^Fighter \d> .*\n.*/gm)).toEqual([
    expect.stringContaining("fly\nEnter an action's number"),
    expect.stringContaining("dig 1 1\nEnter an action's number"),
    "Fighter 1> 5\nThere is not enough mana for that, and mana never returns.",
    expect.stringContaining("3\nFighter 1: Cut twice"),
    expect.stringContaining("Fighter 2> 2\nFighter 2: Defend, defense"),
    "Fighter 1> 3\nThat skill is still cooling down.",
    expect.stringContaining("4\nFighter 1: Cut three times"),
    expect.stringContaining("Fighter 2> 2\nFighter 2: Defend, defense"),
    "Fighter 1> 4\nThere is not enough mana for that, and mana never returns.",
    "Fighter 1> resign\nFighter 1: Resigns.",
  ]);
  expect(stdout).toContain("Mana that is spent never returns.");
  expect(stdout).not.toContain("mana 3, wait");
  expect(stdout).toMatch(/Fighter 2 wins\.\n$/);
});

test("digs a minefield by column and row, in Korean", async () => {
  const { playUrls, id } = await server.api("/duels", { fighters: [{}, {}], minefield: true });
  const run = edgesweeper(["duel", playUrls[0], "--lang", "ko"]);
  const { code, stdout } = await run.finish("dig 11, 1\ndig 3, 7\n");
  expect(code).toBe(0);
  expect(stdout).toMatch(/남은 지뢰: 25.+덮인 칸만.+전사 1: 3, 7 파기/s);
  const { log, minefield } = await server.api(`/duels/${id}`);
  expect(log).toMatchObject([{ row: 6, column: 2 }]);
  expect(stdout.split("3, 7 파기")[1]).toContain(` 7   ${[...minefield.board[6]].join("  ")}\n`);
});

test("a minefield's help names dig, and quit leaves a duel that waits", async () => {
  const { playUrls, id } = await server.api("/duels", { fighters: [{}, {}], minefield: true });
  const { stdout } = await edgesweeper(["duel", playUrls[0]]).finish("help\n");
  expect(stdout).toMatch(/> help\nEnter an action's .*"dig 3, 4"/);
  const waiting = edgesweeper(["duel", playUrls[1]]);
  await waiting.answer("Waiting for Fighter 1", "quit");
  expect(await waiting.ended).toMatchObject({ code: 0, stderr: "" });
  expect((await server.api(`/duels/${id}`)).log).toEqual([]);
});

test("two terminals fight by link while a third watches", async () => {
  const host = duel("--opponent", "link", "--name", "Ann");
  const [link] = /http\S+/.exec(await host.sees("Ann> "));
  const guest = edgesweeper(["duel", link, "--name", "<b>🙂</b>"]);
  const watcher = edgesweeper(["duel", link.split("#")[0]]);
  await Promise.all([guest.sees("Waiting for Ann"), watcher.sees("Waiting for Ann")]);
  host.type("1\n");
  await guest.sees("Ann: Attack");
  await guest.answer("<b>🙂</b>> ", "resign");
  for (const { code, stdout } of await Promise.all([host.ended, guest.ended, watcher.ended])) {
    expect(code).toBe(0);
    expect(stdout).toMatch(/<b>🙂<\/b>: Resigns\..+Ann wins\.\n$/s);
  }
});

test("a wrong key is refused, and does not quietly watch", async () => {
  const { url } = await server.api("/duels", { fighters: [{}, {}] });
  const stderr = expect.stringContaining("key");
  expect(await edgesweeper(["duel", `${url}#wrong`]).finish()).toMatchObject({ code: 1, stderr });
});

test("a name stays text, even from a server that lets control codes through", async () => {
  const proxy = await startProxy(server.url, async (_, forward) => {
    const { status, body } = await forward();
    return { status, body: body.replace("Ann", "\\u001b[2J\\u009b\\n\\u202eAnn") };
  });
  const { stdout } = await edgesweeper(["duel", "--server", proxy, "--name", "Ann"]).finish();
  expect(stdout).toContain("\uFFFD[2J\uFFFD\uFFFD\uFFFDAnn> ");
  expect(stdout).not.toContain("\u001B");
});

test("the computer has the chosen strength, and an action whose answer is lost counts quietly", async () => {
  const answers = [];
  const proxy = await startProxy(server.url, async (_, forward) => {
    const answer = await forward();
    answers.push(JSON.parse(answer.body));
    return answers.length === 2 ? { status: 502, body: "" } : answer;
  });
  const run = edgesweeper(["duel", "--server", proxy, "--strength", "easy"]);
  const { stdout } = await run.finish("1\n");
  expect(answers[0].fighters[1].strength).toBe("easy");
  expect(answers[2].code).toBe("stale_version");
  expect(stdout.match(/Fighter 1: Attack/g)).toHaveLength(1);
  expect(stdout).not.toContain("moved on");
  const { stderr } = await duel("--strength", "easy", "--opponent", "here").finish();
  expect(stderr).toContain("--strength is the computer's");
});
