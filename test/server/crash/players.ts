// Each player plays until it is told to stop, and then checks that the server kept all that it
// acknowledged. `ask` repeats a request until a server answers, as a real client would.
import { randomInt, randomUUID } from "node:crypto";
import { expect, vi } from "vitest";
import { analysePosition } from "../../../core/analysis/analysis";
import { drawKey } from "../../../core/random/tokens";
import { flag, open, question } from "../../support/moves";

const WAIT = { timeout: 90_000, interval: 200 };

/** Every move of it changes something, and no batch is like the one before. */
const batchFor = (ref) =>
  Array.from({ length: 2 * (1 + (ref % 20)) }, (_, index) =>
    (index % 2 ? flag : question)(ref % 16, ref % 30),
  );

async function storedMoves(ask, id) {
  const moves = [];
  for (let after = 0; after !== null;) {
    const page = (await ask("GET", `/games/${id}/moves?after=${after}`)).body;
    moves.push(...page.moves.map(({ action, row, column }) => ({ action, row, column })));
    after = page.next;
  }
  return moves;
}

/** A lost batch would leave a gap, one stored in part a short one, and one stored twice a repeat. */
async function playBatches({ ask, running, tally }, senderFor) {
  const game = (await ask("POST", "/games", { level: "expert" })).body;
  const send = senderFor(game);
  const sent = [];
  for (let ref = 1; running() && ref <= 300; ref++) {
    sent.push(...batchFor(ref));
    expect(await send(ref, batchFor(ref))).toBe(sent.length);
    tally.batches++;
  }
  return async () => expect(await storedMoves(ask, game.id)).toEqual(sent);
}

export const overHttp = (world) =>
  playBatches(world, ({ id, key }) => async (ref, moves) => {
    return (await world.ask("POST", `/games/${id}/moves?client=me&ref=${ref}`, moves, key)).body
      .version;
  });

export const overSocket = (world) =>
  playBatches(world, ({ id, key }) => {
    let client;
    return (ref, moves) =>
      world.persist(async () => {
        if (client?.socket.readyState !== 1) {
          client = await world.connect(`/games/${id}`);
          client.socket.on("error", () => {});
          client.send({ type: "join", key, client: "me" });
        }
        client.send({ type: "moves", ref, moves });
        for (;;) {
          const message = await Promise.race([client.next(), client.closed.then(() => null)]);
          if (message === null) throw new Error("The socket closed.");
          if (message.ref === ref) return message.version;
        }
      });
  });

export async function duelling({ ask, running, tally }) {
  const fighters = [{ health: 300 }, { health: 300, computer: true }];
  let duel = (await ask("POST", "/duels", { fighters, minefield: true })).body;
  const [path, [key]] = [`/duels/${duel.id}`, duel.keys];
  while (running() && duel.status === "playing") {
    const answer = await ask(
      "POST",
      `${path}/actions`,
      { action: "attack", version: duel.version },
      key,
    );
    // A first try may have been stored without being answered.
    if (answer.status !== 200) expect(["stale_version", "game_over"]).toContain(answer.body.code);
    const next = answer.status === 200 ? answer.body : (await ask("GET", path)).body;
    expect(next.log.slice(0, duel.version)).toEqual(duel.log);
    expect([next.version > duel.version, next.toAct === 1]).toEqual([true, false]);
    duel = next;
    tally.duelTurns++;
  }
  const { log, fighters: last, minefield } = duel;
  return async () =>
    expect((await ask("GET", path)).body).toMatchObject({ log, fighters: last, minefield });
}

export async function racing({ ask, running, tally }) {
  const race = (await ask("POST", "/races", { layout: [".*.*."], start: { row: 0, column: 0 } }))
    .body;
  const winners = [];
  while (running() && winners.length < 10) {
    const { id, key, entry } = (await ask("POST", `/races/${race.id}/entries`, { name: "Runner" }))
      .body;
    const { body } = await ask(
      "POST",
      `/games/${id}/moves?client=me&ref=1`,
      [open(0, 2), open(0, 4)],
      key,
    );
    winners.push({ entry, status: "won", elapsedMs: body.elapsedMs });
    tally.raceWins++;
  }
  async function expectWinnersListed() {
    const { standings } = (await ask("GET", `/races/${race.id}`)).body;
    expect(standings).toEqual(
      expect.arrayContaining(winners.map((winner) => expect.objectContaining(winner))),
    );
  }
  // A report that a kill cut off comes again by alarm, with no request to its game.
  return () => vi.waitFor(expectWinnersListed, WAIT);
}

/** Its creations carry an Idempotency-Key, so a kill leaves no second party and no ghost in it. */
export async function partying({ ask, tally }) {
  const create = async (path, body) =>
    (await ask("POST", path, body, undefined, { "Idempotency-Key": randomUUID() })).body;
  const party = await create("/parties", { rounds: 1 });
  const path = `/parties/${party.id}`;
  const seats = [];
  for (const name of ["Ada", "Bo"]) seats.push(await create(`${path}/players`, { name }));
  // A first try may have been stored without being answered.
  expect([200, 409]).toContain((await ask("POST", `${path}/rounds`, {}, party.key)).status);

  const times = [];
  for (const { key } of seats) {
    const gameId = await vi.waitUntil(
      async () => (await ask("GET", path, undefined, key)).body.gameId,
      WAIT,
    );
    let game = (await ask("GET", `/games/${gameId}`, undefined, key)).body;
    for (let ref = 1; game.status === "playing"; ref++) {
      const { move } = analysePosition(game);
      game = (await ask("POST", `/games/${gameId}/moves?client=me&ref=${ref}`, move, key)).body;
    }
    times.push(game.elapsedMs);
    tally.partyWins++;
  }
  const players = times.map((timeMs, place) => ({ timeMs, place: place + 1, points: 2 - place }));
  const expectResults = async () =>
    expect((await ask("GET", path)).body).toMatchObject({ status: "over", players });
  return () => vi.waitFor(expectResults, WAIT);
}

/** Members join and play the daily as its page does, and their results reach the group by themselves. */
export async function grouping({ ask, running, tally }) {
  const create = async (path, body, key?) =>
    (await ask("POST", path, body, key, { "Idempotency-Key": randomUUID() })).body;
  const group = await create("/groups", { name: "Family" });
  const { date } = group.day;
  const results = [];
  do {
    const { member, key } = await create(
      `/groups/${group.id}/members`,
      { name: "Sam" },
      group.invite,
    );
    const own = drawKey(randomInt);
    const groups = [{ id: group.id, key }];
    const { id, confirmed } = (await ask("POST", `/races/pocket-${date}/tries`, { groups }, own))
      .body;
    const moves = confirmed.game.snapshot.layout.flatMap((text, row) =>
      [...text].flatMap((glyph, column) => (glyph === "*" ? [] : open(row, column))),
    );
    const { body } = await ask("POST", `/games/${id}/moves?client=me&ref=1`, moves, own);
    results.push([member, body.elapsedMs]);
    tally.groupResults++;
  } while (running() && results.length < 10);
  async function expectResults() {
    const { day, members } = (
      await ask("GET", `/groups/${group.id}?day=${date}`, undefined, group.key)
    ).body;
    const listed = day.boards[0].results.map(({ member, elapsedMs }) => [member, elapsedMs]);
    expect([members.length, new Map(listed)]).toEqual([results.length, new Map(results)]);
  }
  return () => vi.waitFor(expectResults, WAIT);
}
