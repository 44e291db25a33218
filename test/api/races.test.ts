import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { logicFinishes } from "../solver/simple-solver";
import {
  DAY,
  gameOn,
  get,
  logLines,
  open,
  ORIGIN,
  passTime,
  play,
  post,
  refusal,
  sql,
  stopTime,
} from "./client";
import { allFinished, COURSE, enter, LOSE, newRace, readRace, standingsOnce, WIN } from "./racing";
import { connect } from "./socket";

test("a race is no-guess by default, and its entries get the same board", async () => {
  stopTime("2100-01-01T12:00:00Z");
  const race = await newRace({ level: "intermediate" });
  expect(race).toMatchObject({
    url: `${ORIGIN}/r/${race.id}`,
    mines: 40,
    closesAt: "2100-01-08T12:00:00.000Z",
    targetMs: null,
    standings: [],
    next: null,
  });
  const [one, other] = [await enter(race), await enter(race)];
  expect(one).toMatchObject({
    source: "race",
    raceId: race.id,
    noGuess: true,
    status: "playing",
    version: 1,
    entry: 1,
  });
  expect([other.board, other.entry]).toEqual([one.board, 2]);

  passTime(7 * DAY);
  const [{ layout }, second] = await Promise.all(
    [one, other].map(async ({ id }) => (await get(`/games/${id}/layout`)).body),
  );
  expect(second.layout).toEqual(layout);
  expect(logicFinishes(layout, (await get(`/games/${one.id}/moves`)).body.moves[0])).toBe(true);
});

test.each([
  [{ layout: ["*."] }, "400 invalid_request", "layout and start go together"],
  [{ start: COURSE.start }, "400 invalid_request", "layout and start go together"],
  [{ ...COURSE, start: { row: 0, column: 1 } }, "400 invalid_request", "is a mine"],
  [{ ...COURSE, start: { row: 1, column: 0 } }, "400 invalid_request", "start.row must be"],
  [{ fromGame: "x", level: "expert" }, "400 invalid_request", "level cannot go with fromGame"],
  [{ fromGame: "MadeUpMadeUp12345" }, "404 not_found", "no game"],
  [{ height: 2, width: 2, mines: 2 }, "422 no_guess_impossible", "Try fewer mines"],
])("%j is refused", async (body, expected, cause) => {
  const answer = await post("/races", body);
  expect([refusal(answer), answer.body.detail]).toEqual([expected, expect.stringContaining(cause)]);
});

describe("a race from a game", () => {
  test("has its board, its first cell and its time, and never shows its id", async () => {
    stopTime();
    const game = await gameOn(".*.*.", { spread: 4, moves: [open(0, 2)] });
    expect(refusal(await post("/races", { fromGame: game.id }))).toBe("409 game_not_over");
    passTime(4200);
    await play(game, [open(0, 0), open(0, 4)]);
    const race = await newRace({ fromGame: game.id });
    const entry = await enter(race);
    expect([race.targetMs, entry.board, entry.spread]).toEqual([4200, ["CC2CC"], 4]);
    expect(JSON.stringify([race, entry])).not.toContain(game.id);
  });

  test("that was lost at its first cell starts from a safe one, with no time to beat", async () => {
    const race = await newRace({ fromGame: (await gameOn("*...*.", { moves: [open(0, 0)] })).id });
    expect([race.targetMs, (await enter(race)).board]).toEqual([null, ["C101CC"]]);
  });

  test("that was won with a hint has no time to beat", async () => {
    const game = await gameOn("*.");
    await post(`/games/${game.id}/hint`, {}, game.key);
    await play(game, open(0, 1));
    expect((await newRace({ fromGame: game.id })).targetMs).toBeNull();
  });
});

describe("standings", () => {
  test("list 50 entries that finish together, fastest first", async () => {
    stopTime();
    const race = await newRace();
    const entries = [];
    for (let runner = 0; runner < 50; runner++) {
      entries.push(await enter(race, `Runner ${runner}`));
      passTime(100);
    }
    await Promise.all(entries.map((entry) => play(entry, WIN)));
    const expected = entries.map((_entry, place) => ({
      rank: place + 1,
      entry: 50 - place,
      name: `Runner ${49 - place}`,
      status: "won",
      elapsedMs: 100 * (place + 1),
      assisted: false,
      practice: false,
      gameId: null,
    }));
    expect(await standingsOnce(race, allFinished)).toEqual(expected);
  });

  test("leave a loss and a hint unranked, and keep names as typed", async () => {
    const race = await newRace();
    const names = ["지뢰찾기 🙂", "<img src=x>", "'; DROP TABLE journal"];
    const [loser, helped, winner] = [
      await enter(race, names[0]),
      await enter(race, names[1]),
      await enter(race, names[2]),
    ];
    await post(`/games/${helped.id}/hint`, {}, helped.key);
    await standingsOnce(race, (standings) => standings[1].assisted);
    await Promise.all([play(loser, LOSE), play(helped, WIN), play(winner, WIN)]);
    expect(
      (await standingsOnce(race, allFinished)).map(({ rank, name, status }) => [
        rank,
        name,
        status,
      ]),
    ).toEqual([
      [1, names[2], "won"],
      [null, names[0], "lost"],
      [null, names[1], "won"],
    ]);
  });

  test("list an entry that its start cell wins", async () => {
    const race = await newRace({ layout: ["*."], start: { row: 0, column: 1 } });
    await enter(race);
    expect((await readRace(race)).standings).toMatchObject([{ rank: null, elapsedMs: 0 }]);
  });

  test("come in pages of 100, also after waking", async () => {
    const race = await newRace();
    const room = env.RACES.getByName(race.id);
    for (let runner = 1; runner <= 101; runner++) {
      await room.list({
        name: `${runner}`,
        gameId: `${runner}`,
        status: "playing",
        elapsedMs: null,
        assisted: false,
      });
    }
    await abortAllDurableObjects();
    const first = await readRace(race);
    expect([first.standings.length, first.next, first.entries]).toEqual([100, 100, 101]);
    expect(await readRace(race, first.next)).toMatchObject({
      standings: [{ name: "101" }],
      next: null,
    });
  });

  test("arrive by socket, as does the close", async () => {
    stopTime();
    const { key: _key, ...race } = await newRace();
    const watcher = await connect(`/races/${race.id}`);
    expect(await watcher.next()).toEqual({ type: "race", race });
    const entry = await enter(race);
    expect((await watcher.next()).race.standings).toMatchObject([{ status: "playing" }]);
    await play(entry, WIN);
    expect((await watcher.next()).race.standings).toMatchObject([{ rank: 1, gameId: null }]);
    passTime(7 * DAY);
    await runDurableObjectAlarm(env.RACES.getByName(race.id));
    expect((await watcher.next()).race).toMatchObject({
      closed: true,
      standings: [{ gameId: entry.id }],
    });
  });
});

test("a result survives the race being unreachable when the game ends, and counts once", async () => {
  stopTime();
  const logged = logLines();
  const race = await newRace();
  const entry = await enter(race);
  const reach = env.RACES.getByName.bind(env.RACES);
  const outage = vi.spyOn(env.RACES, "getByName").mockImplementation(() => {
    throw new Error("Network connection lost.");
  });
  passTime(1234);
  expect((await play(entry, WIN)).body.status).toBe("won");
  expect(await runDurableObjectAlarm(env.GAMES.getByName(entry.id))).toBe(true);
  expect(logged()).toHaveLength(2);
  outage.mockRestore();
  await abortAllDurableObjects();
  expect((await readRace(race)).standings[0].status).toBe("playing");

  passTime(60_000);
  await runDurableObjectAlarm(env.GAMES.getByName(entry.id));
  await reach(race.id).report(entry.id, { status: "won", elapsedMs: 1, assisted: false });
  expect((await readRace(race)).standings).toMatchObject([{ rank: 1, elapsedMs: 1234 }]);
  expect(await sql("RACES", race.id, "SELECT id FROM journal")).toHaveLength(3);
});
