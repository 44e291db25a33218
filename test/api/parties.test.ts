import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { call, created, flag, get, logLines, ORIGIN, passTime, play } from "./client";
import { post, read, refusal, setting, sql, stopTime } from "./client";
import { begin, column, COUNTDOWN, courseOf, gameOf, join, order } from "./partying";
import { partyOf, partyOnce, readParty } from "./partying";
import { connect } from "./socket";

const hasEnded = ({ status }) => status === "results" || status === "over";
const covered = ({ board }, moves) => moves.filter(({ row, column }) => board[row][column] === "C");
const rowsOf = async ({ id }) => (await sql("PARTIES", id, "SELECT id FROM journal")).length;

async function nextParty(socket, hold) {
  for (;;) {
    const { party } = await socket.next();
    if (party && hold(party)) return party;
  }
}

describe("the lobby", () => {
  test("has the usual plan, and lists players as they come", async () => {
    const [party, ada] = await partyOf(["Ada", "지뢰 왕"]);
    expect(party).toMatchObject({
      url: `${ORIGIN}/p/${party.id}`,
      status: "lobby",
      round: 0,
      rounds: 3,
      mode: "race",
      noGuess: true,
      roundSeconds: 120,
    });
    const unplayed = { points: 0, progress: 0, hits: 0, place: null, timeMs: null };
    expect(await readParty(party, ada.key)).toMatchObject({
      gameId: null,
      you: { player: ada.player, isHost: false },
      players: [
        { player: 1, name: "Ada", ...unplayed },
        { player: 2, name: "지뢰 왕", ...unplayed },
      ],
    });
  });

  test("has 50 seats, and a seat that is given up can be taken", async () => {
    const [party, first] = await partyOf(Array(50).fill("Guest"));
    const late = () => order(party, "players", undefined, { name: "Late" });
    expect(refusal(await late())).toBe("409 limit_reached");
    await order(party, "removals", first.key, { player: first.player });
    expect((await late()).body.player).toBe(51);
  });

  test.each([
    [{ mode: "duel" }, "400 invalid_request", "one of race, coop"],
    [{ rounds: 0 }, "400 invalid_request", "rounds must be a whole number from 1 to 20"],
    [{ height: 3, width: 3, mines: 9 }, "400 invalid_request", "mines"],
    [{ height: 2, width: 2, mines: 2 }, "422 no_guess_impossible", "fewer mines"],
  ])("refuses %j", async (plan, expected, cause) => {
    const answer = await post("/parties", plan);
    expect([refusal(answer), answer.body.detail]).toEqual([
      expected,
      expect.stringContaining(cause),
    ]);
  });

  test("only the host plans, starts, ends and removes others", async () => {
    const [party, ada] = await partyOf(["Ada", "Bo"]);
    for (const [route, body] of [["plan"], ["rounds"], ["end"], ["removals", { player: 2 }]]) {
      const answers = [undefined, "wrong", ada.key].map((key) => order(party, route, key, body));
      expect((await Promise.all(answers)).map(refusal)).toEqual([
        "401 missing_key",
        "403 wrong_key",
        "403 wrong_key",
      ]);
    }
    const planned = await order(party, "plan", party.key, {
      level: "expert",
      mode: "coop",
      grade: "easy",
    });
    expect(planned.body).toMatchObject({
      mines: 99,
      mode: "coop",
      grade: "easy",
      roundSeconds: 600,
      round: 0,
    });
  });
});

describe("a race round", () => {
  test("gives nobody a game before the countdown ends, and then all the same board", async () => {
    stopTime();
    const [party, ada, bo] = await partyOf(["Ada", "Bo"]);
    const started = await order(party, "rounds", party.key, { level: "intermediate" });
    expect(started.body).toMatchObject({ status: "countdown", round: 1, mines: 40 });
    passTime(COUNTDOWN - 1);
    const early = await readParty(party, ada.key);
    expect([early.gameId, column(early, "gameId")]).toEqual([null, [null, null]]);
    expect(refusal(await order(party, "rounds", party.key))).toBe("409 round_under_way");

    passTime(501);
    const late = await join(party, "Late");
    const games = [];
    for (const player of [ada, bo, late]) games.push(await read(await gameOf(party, player)));
    expect(new Set(games.map(({ id }) => id)).size).toBe(3);
    const same = { board: games[0].board, status: "playing", elapsedMs: 500, partyId: party.id };
    expect(games).toMatchObject(Array(3).fill({ ...same, livesLeft: null, raceId: null }));
    expect(refusal(await get(`/games/${games[0].id}`, bo.key))).toBe("403 wrong_key");
    expect(refusal(await get(`/games/${games[0].id}`, party.key))).toBe("403 wrong_key");
  });

  test("a mine ends its batch and freezes, for longer each time", async () => {
    stopTime();
    const [party, ada] = await partyOf(["Ada"]);
    const { mines } = await begin(party);
    const game = await gameOf(party, ada);
    const hit = (await play(game, [mines[0], mines[1]])).body;
    expect(hit).toMatchObject({ status: "playing", frozenMs: 3000, version: 2, minesLeft: 9 });
    passTime(2999);
    expect(refusal(await play(game, flag(0, 0)))).toBe("409 frozen");
    passTime(1);
    expect((await play(game, mines[1])).body.frozenMs).toBe(6000);
    const { players } = await partyOnce(party, (read) => read.players[0].hits === 2);
    expect(players[0]).toMatchObject({ frozenMs: 6000, progress: 0, place: null });
  });

  test("its games take no hint, pause, rematch or deletion, and make no race", async () => {
    stopTime();
    const [party, ada] = await partyOf(["Ada"]);
    await begin(party);
    const { id, key } = await gameOf(party, ada);
    const answers = [
      await post(`/games/${id}/hint`, {}, key),
      await post(`/games/${id}/pause`, { paused: true }, key),
      await post(`/games/${id}/rematch`, {}, key),
      await call("DELETE", `/games/${id}`, { key }),
      await post("/races", { fromGame: id }),
    ];
    expect(answers.map(refusal)).toEqual(Array(5).fill("409 race_entry"));
  });

  test("shows the others' boards only to those who have finished, and ends when all have", async () => {
    stopTime();
    const [party, ada, bo] = await partyOf(["Ada", "Bo"]);
    const { safe } = await begin(party);
    const [first, second] = [await gameOf(party, bo), await gameOf(party, ada)];
    passTime(7000);
    await play(first, safe);
    const seen = await partyOnce(party, (read) => read.players[1].place === 1, bo.key);
    expect(seen.players[1]).toMatchObject({ timeMs: 7000, progress: 1, points: 0 });
    expect(seen.players[0].board).toEqual((await read(second)).board);
    for (const key of [ada.key, party.key, undefined]) {
      const other = await readParty(party, key);
      expect([column(other, "board"), column(other, "gameId")].flat()).toEqual(Array(4).fill(null));
    }

    passTime(1000);
    await play(second, safe);
    expect(await partyOnce(party, hasEnded)).toMatchObject({
      status: "results",
      players: [
        { place: 2, timeMs: 8000, points: 1, rank: 2, gameId: second.id },
        { place: 1, timeMs: 7000, points: 2, rank: 1, gameId: first.id },
      ],
    });
    expect((await get(`/games/${first.id}/moves`)).status).toBe(200);
  });

  test.each([
    ["its time is up", () => passTime(30_000)],
    ["the host says so", (party) => order(party, "end", party.key)],
  ])("ends when %s, and places only those who opened something", async (_when, end) => {
    stopTime();
    const [party, ada, bo] = await partyOf(["Ada", "Bo"], { level: "expert", roundSeconds: 30 });
    const { safe } = await begin(party);
    const [idle, busy] = [await gameOf(party, ada), await gameOf(party, bo)];
    const socket = await connect(`/games/${idle.id}`);
    socket.send({ type: "join", key: idle.key });
    await socket.next();
    for (const move of covered(await read(busy), safe).slice(0, 2)) await play(busy, move);
    await end(party);
    const ended = await readParty(party);
    expect([ended.status, column(ended, "place"), column(ended, "points")]).toEqual([
      "results",
      [null, 1],
      [0, 0],
    ]);
    expect(ended.players[1].opened).toBeGreaterThan(1);
    expect((await socket.next()).game.status).toBe("expired");
    expect(refusal(await play(idle, safe))).toBe("409 game_over");
  });

  test("progress reaches a socket, writes no row, and is known again after a restart", async () => {
    stopTime();
    const [party, ada] = await partyOf(["Ada"], { level: "expert" });
    const { safe } = await begin(party);
    const game = await gameOf(party, ada);
    const socket = await connect(`/parties/${party.id}`);
    const before = await rowsOf(party);
    await play(game, covered(await read(game), safe)[0]);
    const { progress } = (await nextParty(socket, ({ players }) => players[0].progress > 0))
      .players[0];
    expect(await rowsOf(party)).toBe(before);

    await abortAllDurableObjects();
    expect(await readParty(party, ada.key)).toMatchObject({
      status: "playing",
      gameId: game.id,
      players: [{ progress }],
    });
  });

  test("no answer depends on where the covered mines are", async () => {
    async function transcript() {
      stopTime();
      const plan = { height: 1, width: 7, mines: 2, noGuess: false };
      const [party, ada] = await partyOf(["Ada"], plan);
      const answers = [
        party,
        await order(party, "rounds", party.key),
        await readParty(party, ada.key),
      ];
      passTime(COUNTDOWN);
      const game = await gameOf(party, ada);
      for (const key of [ada.key, party.key, undefined]) answers.push(await readParty(party, key));
      for (const route of ["", "/layout", "/review"])
        answers.push(await get(`/games/${game.id}${route}`, ada.key));
      const secrets = new RegExp([party.id, party.key, game.id].join("|"), "g");
      const text = JSON.stringify(answers).replace(secrets, "TOKEN");
      return {
        text,
        board: (await read(game)).board[0],
        layout: (await courseOf(party)).layout[0],
      };
    }
    // Parties are made until two look the same over different mines.
    const seen = [];
    for (;;) {
      const next = await transcript();
      const twin = seen.find(({ board, layout }) => board === next.board && layout !== next.layout);
      if (twin) return expect(next.text).toBe(twin.text);
      seen.push(next);
    }
  });
});

describe("a co-op round", () => {
  test("has one board and three lives, and counts who did what", async () => {
    stopTime();
    const [party, ada, bo] = await partyOf(["Ada", "Bo"], { mode: "coop" });
    const { mines, safe } = await begin(party);
    const [one, other] = [await gameOf(party, ada), await gameOf(party, bo)];
    expect(other.id).toBe(one.id);
    expect((await play(one, mines[0])).body).toMatchObject({ livesLeft: 2, frozenMs: 0 });
    const toOpen = covered(await read({ id: one.id }), safe).length;
    await play(other, safe);
    expect(await partyOnce(party, hasEnded)).toMatchObject({
      team: { status: "won", livesLeft: 2 },
      players: [
        { hits: 1, opened: 0, points: 3, place: 1 },
        { hits: 0, opened: toOpen, points: 3, place: 1 },
      ],
    });
  });

  test("is lost with its last life, and a late arrival plays in it", async () => {
    stopTime();
    const [party] = await partyOf(["Ada"], { mode: "coop" });
    const { mines } = await begin(party);
    await play(await gameOf(party, await join(party, "Late")), mines);
    const ended = await partyOnce(party, hasEnded);
    expect([ended.team, column(ended, "points"), column(ended, "hits")]).toEqual([
      { status: "lost", livesLeft: 0 },
      [0, 0],
      [0, 3],
    ]);
  });
});

test("points run on to the last round, and playing again starts afresh", async () => {
  stopTime();
  const [party, ada] = await partyOf(["Ada"], { rounds: 2 });
  const after = [];
  for (const mode of ["race", "coop", "race"]) {
    const { safe } = await begin(party, { mode });
    await play(await gameOf(party, ada), safe);
    const { status, round, players } = await partyOnce(party, hasEnded);
    after.push([status, round, players[0].points]);
  }
  expect(after).toEqual([
    ["results", 1, 1],
    ["over", 2, 4],
    ["results", 1, 1],
  ]);
  expect((await order(party, "plan", party.key, { rounds: 1 })).body.detail).toContain(
    "at least 2",
  );
});

describe("it never hangs on one person", () => {
  test.each(["race", "coop"])("a player removed from a %s plays no more", async (mode) => {
    stopTime();
    const [party, ada, bo] = await partyOf(["Ada", "Bo"], { mode });
    const { safe } = await begin(party);
    const [stays, goes] = [await gameOf(party, ada), await gameOf(party, bo)];
    const [atParty, atGame] = [
      await connect(`/parties/${party.id}`),
      await connect(`/games/${goes.id}`),
    ];
    for (const socket of [atParty, atGame]) socket.send({ type: "join", key: bo.key });
    await Promise.all([nextParty(atParty, ({ you }) => you), atGame.drain()]);

    await order(party, "removals", party.key, { player: bo.player });
    let message = await atParty.next();
    while (message.type !== "problem") message = await atParty.next();
    atGame.send({ type: "moves", ref: 1, moves: safe });
    expect([message.problem.code, (await atGame.next()).problem.code]).toEqual([
      "wrong_key",
      "missing_key",
    ]);
    expect(refusal(await play(goes, safe))).toBe("403 wrong_key");
    await play(stays, safe);
    expect(column(await partyOnce(party, hasEnded), "name")).toEqual(["Ada"]);
  });

  test("a host who is gone hands over to the first who is there, until they are back", async () => {
    stopTime();
    const party = await created("/parties", {});
    const maker = (await order(party, "players", party.key, { name: "Maker" })).body;
    const [, bo] = [await join(party, "Gone"), await join(party, "Bo")];
    expect((await readParty(party, maker.key)).you).toEqual({ player: 1, isHost: true });
    passTime(13_000);
    const socket = await connect(`/parties/${party.id}`);
    socket.send({ type: "join", key: bo.key });
    expect((await nextParty(socket, ({ you }) => you)).host).toBe(maker.player);

    passTime(30_000);
    await runDurableObjectAlarm(env.PARTIES.getByName(party.id));
    await nextParty(socket, ({ you }) => you.isHost);
    expect((await order(party, "plan", bo.key, { rounds: 5 })).body.host).toBe(bo.player);
    expect((await readParty(party, maker.key)).host).toBe(maker.player);
    expect(refusal(await order(party, "plan", bo.key))).toBe("403 wrong_key");
  });

  test("games that cannot be reached are made later, and hold up no result for long", async () => {
    stopTime();
    logLines();
    const games = env.GAMES;
    const down = {
      getByName: () => ({ playRound: () => Promise.reject(new Error("Overloaded")) }),
    };
    const [party, ada] = await partyOf(["Ada"]);
    setting("GAMES", down);
    await begin(party);
    expect((await gameOf(party, ada)).id).toBeNull();
    env.GAMES = games;
    expect((await read(await gameOf(party, ada))).status).toBe("playing");

    env.GAMES = down;
    expect((await order(party, "end", party.key)).body.status).toBe("playing");
    passTime(21_000);
    expect((await readParty(party)).status).toBe("results");
  });
});

test("the socket tells of the start by alarm, each with their own game", async () => {
  stopTime();
  const [party, ada] = await partyOf(["Ada"]);
  const [watcher, player] = [
    await connect(`/parties/${party.id}`),
    await connect(`/parties/${party.id}`),
  ];
  expect(await watcher.next()).toMatchObject({
    type: "party",
    party: { status: "lobby", you: null },
  });
  player.send({ type: "join", key: ada.key });
  await nextParty(player, ({ you }) => you);
  await begin(party);
  await runDurableObjectAlarm(env.PARTIES.getByName(party.id));
  const isPlaying = ({ status }) => status === "playing";
  const [watched, own] = [await nextParty(watcher, isPlaying), await nextParty(player, isPlaying)];
  expect([watched.gameId, watched.watchers]).toEqual([null, 1]);
  expect(own.gameId).toBe((await gameOf(party, ada)).id);
});
