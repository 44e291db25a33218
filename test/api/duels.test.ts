import { abortAllDurableObjects } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { created, get, ORIGIN, post, refusal, sql } from "./client";
import { connect } from "./socket";

const newDuel = (body = {}) => created("/duels", { fighters: [{}, {}], ...body });
const act = ({ id, keys }, seat, action, more = {}) =>
  post(`/duels/${id}/actions`, { action, ...more }, keys[seat]);
const read = async ({ id }, key?) => (await get(`/duels/${id}`, key)).body;

/** The test's own look at the covered mines, from storage. */
async function cellWith({ id }, glyph) {
  const [{ snapshot }] = await sql("DUELS", id, "SELECT snapshot FROM journal");
  const index = JSON.parse(snapshot).state.minefield.layout.join("").indexOf(glyph);
  return { row: Math.floor(index / 10), column: index % 10 };
}

test("a new duel has its defaults, and a key and a link for each human", async () => {
  const { id, keys, playUrls, fighters, ...duel } = await newDuel({
    fighters: [{ name: "Knight" }, { computer: true, health: "50" }],
  });
  expect(duel).toEqual({
    url: `${ORIGIN}/d/${id}`,
    status: "playing",
    version: 0,
    turn: 1,
    turns: 30,
    toAct: 0,
    winner: null,
    seat: null,
    rematchId: null,
    minefield: null,
    log: [],
  });
  expect([keys[1], playUrls]).toEqual([null, [`${duel.url}#${keys[0]}`, null]]);
  expect(fighters).toMatchObject([
    { name: "Knight", health: 100, maxHealth: 100, mana: 15, defense: 0, computer: false },
    { name: null, health: 50, maxHealth: 50, computer: true, strength: "hard" },
  ]);
  expect(fighters[0].actions[4]).toEqual({
    action: "powerStrike",
    min: 5,
    max: 50,
    manaCost: 6,
    coolTime: 2,
    waitTurns: 0,
    usable: true,
  });
});

test.each([
  [{}, "fighters is missing"],
  [{ fighters: [{}] }, "fighters must be an array of two fighters"],
  [{ fighters: [{}, {}, {}] }, "fighters must be an array of two fighters"],
  [{ fighters: [{ computer: true }, { computer: true }] }, "at least one"],
  [
    { fighters: [{}, { health: 0 }] },
    "fighters[1].health must be a whole number from 1 to 1000, not 0.",
  ],
  [{ fighters: [{ name: "  " }, {}] }, "fighters[0].name must be 1 to 24 characters"],
  [{ fighters: [{}, { name: "\u200B\u3164" }] }, "not all invisible"],
  [{ fighters: [{}, { strength: "easy" }] }, "fighters[1].strength goes with computer: true."],
  [{ fighters: [{}, { computer: true, strength: "weak" }] }, "one of easy, medium, hard"],
  [{ fighters: [{}, {}], turns: 201 }, "turns must be a whole number from 1 to 200"],
])("%j is refused", async (body, cause) => {
  expect((await post("/duels", body)).body).toMatchObject({
    code: "invalid_request",
    detail: expect.stringContaining(cause),
  });
});

test("an action is logged with its roll, and is whole after waking", async () => {
  const duel = await newDuel();
  const { body } = await act(duel, 0, "POWERSTRIKE", { version: 0 });
  const [{ roll }] = body.log;
  expect(body).toMatchObject({
    seat: 0,
    toAct: 1,
    version: 1,
    fighters: [{ mana: 9 }, { health: 100 - 5 * roll }],
  });
  expect(body.log).toEqual([
    { turn: 1, fighter: 0, action: "powerStrike", roll, damage: 5 * roll, blocked: 0 },
  ]);
  await abortAllDurableObjects();
  expect(await read(duel, duel.keys[0])).toEqual(body);
  expect([(await read(duel, duel.keys[1])).seat, (await read(duel)).seat]).toEqual([1, null]);
});

test.each([
  ["401 missing_key", 2, "attack", {}],
  ["400 invalid_request", 0, "dig", { row: 10, column: 0, version: 0 }],
  ["400 invalid_request", 0, "dig", { row: 0 }],
  ["400 invalid_request", 0, "attack", { row: 0 }],
  ["409 stale_version", 1, "attack", { version: 1 }],
  ["409 not_your_turn", 1, "powerStrike", {}],
  ["409 cooling_down", 0, "cutTwice", {}],
  ["409 not_enough_mana", 0, "cutThreeTimes", {}],
  ["409 cannot_dig", 0, "dig", { row: 0, column: 0 }],
])("%s: seat %s, %s %j changes nothing", async (expected, seat, action, more) => {
  const duel = await newDuel({ fighters: [{ mana: 1 }, { mana: 0 }] });
  await act(duel, 0, "cutTwice");
  await act(duel, 1, "defend");
  const before = await read(duel);
  expect(refusal(await act(duel, seat, action, more))).toBe(expected);
  expect(await read(duel)).toEqual(before);
});

test.each([
  ["a friend", false, {}],
  ["the computer", true, { version: 0 }],
])("against %s, exactly one of two simultaneous requests counts", async (_name, computer, more) => {
  const duel = await newDuel({ fighters: [{}, { computer }] });
  const answers = await Promise.all([act(duel, 0, "attack", more), act(duel, 0, "defend", more)]);
  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  expect((await read(duel)).log.filter(({ fighter }) => fighter === 0)).toHaveLength(1);
});

test("resigning needs no turn, and then game_over comes before a stale version", async () => {
  const duel = await newDuel();
  expect((await act(duel, 1, "resign")).body).toMatchObject({
    status: "over",
    toAct: null,
    winner: 0,
  });
  expect(refusal(await act(duel, 0, "attack", { version: 0 }))).toBe("409 game_over");
});

describe("a minefield", () => {
  test("gives mana for a mine, and ends the digging at a safe cell", async () => {
    const duel = await newDuel({ minefield: true });
    const mine = await cellWith(duel, "*");
    const found = (await act(duel, 0, "dig", mine)).body;
    expect(found).toMatchObject({
      fighters: [{ mana: 1 }, { mana: 0 }],
      minefield: { minesLeft: 24, canDig: true },
    });
    expect(found.log).toEqual([
      {
        turn: 1,
        fighter: 0,
        action: "dig",
        ...mine,
        found: true,
        cells: [[mine.row, mine.column, "F"]],
        fresh: false,
      },
    ]);
    expect(refusal(await act(duel, 0, "dig", mine))).toBe("409 cannot_dig");
    expect((await act(duel, 0, "dig", await cellWith(duel, "."))).body.minefield.canDig).toBe(
      false,
    );
  });

  test("is the same to read wherever its mines are", async () => {
    const [one, other] = [await newDuel({ minefield: true }), await newDuel({ minefield: true })];
    expect({ ...(await read(one)), id: 0, url: 0 }).toEqual({
      ...(await read(other)),
      id: 0,
      url: 0,
    });
  });
});

test("a computer in seat 0 has acted, and replies to the end", async () => {
  const duel = await newDuel({ fighters: [{ computer: true }, {}], minefield: true });
  expect([duel.toAct, duel.log[0].action, duel.log.at(-1).roll]).toEqual([
    1,
    "dig",
    expect.any(Number),
  ]);
  let seen = duel;
  while (seen.toAct === 1) seen = (await act(duel, 1, "defend", { version: seen.version })).body;
  expect(seen).toMatchObject({ status: "over", winner: 0 });
});

test("a rematch comes after the end, swaps the seats, and each key follows its fighter", async () => {
  const duel = await newDuel({ fighters: [{ name: "Knight", health: 70 }, {}], turns: 5 });
  const rematch = (seat) => post(`/duels/${duel.id}/rematch`, undefined, duel.keys[seat]);
  expect(refusal(await rematch(0))).toBe("409 game_not_over");
  await post(`/duels/${duel.id}/name`, { name: "마법사" }, duel.keys[1]);
  await act(duel, 0, "powerStrike");
  await act(duel, 0, "resign");
  const [first, second] = (await Promise.all([rematch(0), rematch(1)])).map(({ body }) => body);
  expect(first).toMatchObject({
    seat: 1,
    turns: 5,
    fighters: [
      { name: "마법사", health: 100 },
      { name: "Knight", health: 70, mana: 15 },
    ],
  });
  expect([second.id, second.seat, (await read(duel)).rematchId]).toEqual([first.id, 0, first.id]);
});

test("the socket sends the duel at once and after every change, and refuses what it is sent", async () => {
  const duel = await newDuel();
  const watcher = await connect(`/duels/${duel.id}`);
  expect(await watcher.next()).toEqual({ type: "duel", duel: await read(duel) });
  await act(duel, 0, "attack");
  expect((await watcher.next()).duel).toMatchObject({ version: 1, seat: null });
  await post(`/duels/${duel.id}/name`, { name: "Mage" }, duel.keys[1]);
  expect((await watcher.next()).duel.fighters[1].name).toBe("Mage");
  watcher.send({ type: "moves" });
  expect((await watcher.next()).problem.code).toBe("invalid_request");
});

test("reading with a key takes the seat, once, and the socket tells of it", async () => {
  const duel = await newDuel();
  const watcher = await connect(`/duels/${duel.id}`);
  const taken = ({ fighters }) => fighters.map(({ joined }) => joined);
  expect(taken((await watcher.next()).duel)).toEqual([false, false]);
  for (const key of ["wrong", duel.keys[1], duel.keys[1]]) await read(duel, key);
  expect(taken((await watcher.next()).duel)).toEqual([false, true]);
  expect(await sql("DUELS", duel.id, "SELECT id FROM journal")).toHaveLength(2);
});

test("the computer's strength lasts through waking and into a rematch", async () => {
  const duel = await newDuel({ fighters: [{}, { computer: true, strength: "Easy" }] });
  await abortAllDurableObjects();
  expect((await act(duel, 0, "resign")).body.fighters[1].strength).toBe("easy");
  const { body } = await post(`/duels/${duel.id}/rematch`, undefined, duel.keys[0]);
  expect(body.fighters.map(({ strength }) => strength)).toEqual(["easy", null]);
});

test("a computer that was stored without a strength is the hard one", async () => {
  const duel = await newDuel({ fighters: [{}, { computer: true, strength: "easy" }] });
  const forget = "json_remove(snapshot, '$.seats[1].strength', '$.seats[1].joined')";
  await sql("DUELS", duel.id, `UPDATE journal SET snapshot = ${forget}`);
  await abortAllDurableObjects();
  expect((await read(duel)).fighters[1]).toMatchObject({ strength: "hard", joined: true });
});
