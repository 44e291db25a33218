import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import {
  DAY,
  flag,
  gameOn,
  get,
  open,
  ORIGIN,
  passTime,
  play,
  post,
  read,
  refusal,
  setting,
  sql,
  stopTime,
  tablesOf,
} from "../api/client";
import { connect } from "../api/socket";
import { clientOf, friendOf, makerOf } from "../support/page";

const client = clientOf(ORIGIN, (url, init) => exports.default.fetch(url, init));

const FIELD = [".*.*."];
const rowsOf = ({ id }) => sql("GAMES", id, "SELECT * FROM journal");

async function begun(layout = FIELD, settings = {}, skewMs = 0) {
  const page = makerOf(client, layout, settings, skewMs);
  page.click(open(0, 0), { layout });
  expect((await page.report()).ok).toBe(true);
  return page;
}

test("the room comes to the page's game, time and clicks, whatever the page's clock says", async () => {
  stopTime();
  const page = await begun(FIELD, {}, -3 * DAY);
  for (const [move, button] of [
    [open(0, 0), "left"],
    [flag(0, 1), "right"],
    [open(0, 2), "left"],
    [open(0, 4), "left"],
  ]) {
    passTime(250);
    page.click(move, { button });
  }
  const won = page.game();
  passTime(60_000);
  await page.report();
  await abortAllDurableObjects();
  expect(won).toMatchObject({ status: "won", elapsedMs: 1000, minesInPage: true });
  expect(await rowsOf(page)).toHaveLength(2);
  expect(await read(page)).toEqual({ ...won, url: ORIGIN + won.url });
  const { clicks } = (await get(`/games/${page.id}/clicks`)).body;
  expect(clicks.map(({ atMs, button, wasted }) => `${atMs} ${button} ${wasted}`)).toEqual([
    "0 left false",
    "250 left true",
    "500 right false",
    "750 left false",
    "1000 left false",
  ]);
});

test.each([
  ["a clock that runs on sets a time to beat", 500, 1000],
  ["a clock that was set back sets none", -60_000, null],
])("%s", async (_name, stepMs, targetMs) => {
  stopTime();
  const page = makerOf(client, FIELD, {}, 0);
  page.click(open(0, 0), { layout: FIELD });
  await page.report();
  for (const column of [2, 4]) {
    passTime(stepMs);
    page.click(open(0, column));
  }
  await page.report();
  await abortAllDurableObjects();
  expect((await post("/races", { fromGame: page.id })).body.targetMs).toBe(targetMs);
});

test("an upload or a report that is sent twice counts once", async () => {
  const page = makerOf(client, FIELD);
  page.click(flag(0, 1));
  await Promise.all([page.send(), page.send(), page.report()]);
  page.click(open(0, 1));
  page.click({ action: "unmark", row: 0, column: 1 });
  await Promise.all([page.send(), page.send()]);
  expect([(await rowsOf(page)).length, (await read(page)).status]).toEqual([2, "ready"]);
});

describe("an upload is refused by name, and stores nothing,", () => {
  const click = (more) => ({ type: "click", ...open(0, 0), client: "me", ref: 1, at: 0, ...more });
  const SIZE = { height: 2, width: 4, mines: 2 };
  test.each([
    ["with too few mines", SIZE, [click({ layout: ["...*", "...."] })], "height, width and mines"],
    [
      "with a mine in its opening",
      SIZE,
      [click({ layout: [".*.*", "...."] })],
      "firstOpen opening",
    ],
    [
      "where no-guess needs a guess",
      { ...SIZE, mines: 1, width: 3, noGuess: true },
      [click({ layout: ["..*", "..."] })],
      "needs a guess",
    ],
    [
      "with a click off the board",
      SIZE,
      [click({ row: 2 })],
      "row must be a whole number from 0 to 1",
    ],
    ["with too large a board", { ...SIZE, width: 101 }, [], "game.width must be"],
    ["with an unknown command", SIZE, [click({ type: "win" })], "one of click, pause"],
    ["with too many commands", SIZE, Array(1001).fill(click()), "1000"],
  ])("%s", async (_name, game, commands, words) => {
    const { id, key } = makerOf(client, FIELD);
    const answer = await post(
      `/games/${id}/upload`,
      { game, playerId: "me", now: 0, commands },
      key,
    );
    expect([refusal(answer).slice(0, 1), answer.body.detail]).toEqual([
      "4",
      expect.stringContaining(words),
    ]);
    expect(await tablesOf("GAMES", id)).toEqual([]);
  });

  test("under an id that does not follow from its key", async () => {
    const [{ id }, { key }] = [makerOf(client, FIELD), makerOf(client, FIELD)];
    const body = { game: SIZE, playerId: "me", now: 0, commands: [] };
    expect(refusal(await post(`/games/${id}/upload`, body, key))).toBe("403 wrong_key");
    expect(await tablesOf("GAMES", id)).toEqual([]);
  });
});

test("a report with one bad command changes nothing", async () => {
  const { id, key } = await begun();
  const stamp = (ref) => ({ type: "click", client: "other", ref, at: 0 });
  const commands = [
    { ...stamp(1), ...flag(0, 1) },
    { ...stamp(2), ...flag(5, 5) },
  ];
  const before = await rowsOf({ id });
  expect(
    refusal(await post(`/games/${id}/report`, { playerId: "maker", now: 0, commands }, key)),
  ).toBe("400 invalid_request");
  expect(await rowsOf({ id })).toEqual(before);
});

describe("the mines", () => {
  /** All that somebody without the key can get from a game in play, less what differs anyway. */
  async function overheardOn(layout) {
    stopTime();
    const page = await begun(layout);
    const path = `/games/${page.id}`;
    const sockets = [
      await connect(path),
      await connect(path, "?player=maker"),
      await connect(path, "?player=guest"),
    ];
    for (const [place, key] of [undefined, undefined, "wrong"].entries()) {
      sockets[place].send({ type: "join", key });
      await sockets[place].drain();
      sockets[place].send({ type: "report", playerId: "maker", now: 0, commands: [] });
    }
    await page.report();
    page.click(flag(0, 3));
    await page.report();
    const heard = [];
    for (const socket of sockets) heard.push(await socket.drain());
    for (const route of ["", "/moves", "/clicks", "/layout", "/review", "/latest"])
      heard.push((await get(path + route)).body);
    const report = { playerId: "maker", now: 0, commands: [] };
    for (const key of [undefined, "wrong"]) {
      heard.push((await post(`${path}/report`, report, key)).body);
      heard.push((await post(`${path}/upload`, { ...report, game: {} }, key)).body);
    }
    return JSON.stringify(heard).replaceAll(page.id, "ID");
  }

  test("reach nobody without the key", async () => {
    const heard = await overheardOn([".*.*."]);
    expect(heard).toContain('"cells":[[0,3,"F"]]');
    expect(await overheardOn([".*..*"])).toBe(heard);
  });

  test("of a game made through the API reach no page, and no page can lay them", async () => {
    const game = await gameOn(".*.*.", { moves: [open(0, 0)] });
    const page = await friendOf(client, game);
    expect(page.replica.copy().state).toBeNull();
    page.click(open(0, 2), { layout: ["*...*"] });
    expect((await page.report()).refusal.detail).toContain("made on the site");
  });
});

test("a script's first read waits for the moves that the page held back, and the script can play", async () => {
  const page = await begun();
  const socket = await connect(`/games/${page.id}`, "?player=maker");
  socket.send({ type: "join", key: page.key });
  await socket.drain();
  page.click(flag(0, 1));
  const reading = read(page);
  expect(await socket.next()).toMatchObject({ type: "advance", events: [{ type: "shared" }] });
  await page.report();
  expect((await reading).board).toEqual(["1FCCC"]);
  await play(page, open(0, 2));
  for (const message of await socket.drain()) page.replica.receive(message, page.now());
  expect(page.game().board).toEqual(["1F2CC"]);
  expect(socket.presences.at(-1).players.map(({ id }) => id)).toContain("script");
});

describe("after eight idle days", () => {
  async function remains(page) {
    passTime(8 * DAY);
    await runDurableObjectAlarm(env.GAMES.getByName(page.id));
    return (await tablesOf("GAMES", page.id)).length > 0;
  }

  test("a game that nobody else opened is gone, and comes back whole under its link", async () => {
    stopTime();
    const page = await begun();
    passTime(700);
    page.click(open(0, 1));
    await page.report();
    const lost = page.game();
    expect(await remains(page)).toBe(false);
    expect((await page.report()).refusal.code).toBe("not_found");
    expect(page.replica.startOver()).toBe(true);
    await page.report();
    expect(await read(page)).toEqual({ ...lost, url: ORIGIN + lost.url });
  });

  test.each([
    ["was read", (page) => get(`/games/${page.id}`)],
    ["was joined", (page) => friendOf(client, page)],
    ["had its link handed out", (page) => (page.give({ type: "share" }), page.report())],
    ["is on a server that keeps games for ever", () => setting("KEEP_DAYS", "0")],
  ])("a game that %s is still there", async (_name, happen) => {
    stopTime();
    const page = await begun();
    await happen(page);
    expect(await remains(page)).toBe(true);
  });
});

test("a line of rematches is followed past a deleted game, and keeps the mines in the page", async () => {
  const { id, key } = await begun();
  const second = (await client.rematchGame({ id, key })).value;
  const third = (await client.rematchGame({ id: second.id, key }, { lives: 3 })).value;
  await client.deleteGame({ id: second.id, key });
  expect((await client.readLatestGame({ id })).value).toMatchObject({
    id: third.id,
    lives: 3,
    minesInPage: true,
  });
});
