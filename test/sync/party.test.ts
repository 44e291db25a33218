import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { livePathOf } from "../../core/client/client";
import { joinRound } from "../../site/sync/dealt-game";
import { Follower } from "../../site/sync/follower";
import { Progress } from "../../site/sync/progress";
import * as rig from "./rig";

const { click, covered, gamesOf, lose, newBrowser, script, show, stored, until, win } = rig;

async function sit(party, { key }, browser = newBrowser()) {
  const tab = await browser.load();
  const follower = new Follower(tab, livePathOf("parties", party.id), {
    onOpen: () => follower.send({ type: "join", key }),
    onMessage() {},
    poll: () => script.readParty(party),
  });
  const game = (await joinRound(tab, { id: party.id, gameId: null }, key)).value;
  const dealtAt = Date.now();
  const progress = new Progress(game, (claim) => follower.send(claim));
  rig.afterwards(() => [follower.close(), progress.close()]);
  return { browser, tab, key, dealtAt, follower, session: show(game) };
}

async function start(plan) {
  const party = (await script.createParty({ level: "intermediate", rounds: 1, ...plan })).value;
  const seats = [];
  for (const name of ["Ann", "Bo"])
    seats.push((await script.joinParty({ id: party.id }, name)).value);
  const { startsAt } = (await script.startRound(party)).value;
  const players = await Promise.all(seats.map((seat) => sit(party, seat)));
  for (const { dealtAt } of players) expect(dealtAt).toBeGreaterThanOrEqual(Date.parse(startsAt));
  const read = async () => (await script.readParty(party)).value;
  return { party, players, read, playerAt: async (place) => (await read()).players[place] };
}

test("progress is seen and placed without being stored, and a late win changes no table", async () => {
  const { party, players, read, playerAt } = await start();
  const [ann, bo] = players;
  click(ann.session, covered(ann.session, ".")[0]);
  lose(ann.session);
  click(ann.session, covered(ann.session, ".")[0]);
  expect(ann.session.game.value.version).toBe(3);
  await until(() => playerAt(0)).toMatchObject({ hits: 1 });
  const { opened } = await playerAt(0);
  expect([opened > 0, (await stored(ann.session)).version]).toEqual([true, 1]);

  bo.browser.cut();
  win(bo.session);
  await sleep(20);
  const settled = [
    { place: 1, opened, hits: 1 },
    { place: null, timeMs: null },
  ];
  expect((await script.endRound(party)).value.players).toMatchObject(settled);
  bo.browser.mend();
  await until(() => stored(ann.session)).toMatchObject({ status: "expired", version: 3 });
  await until(() => gamesOf(bo.tab)).toMatchObject([
    { status: "won", part: "alone", noFlags: true },
  ]);
  expect((await read()).players).toMatchObject(settled);
});

test("the room serves a freeze that a page skipped or backdated, and no page claims a win", async () => {
  const { players, playerAt } = await start();
  const [{ session, follower }] = players;
  const [mine] = covered(session, "*");
  const now = Date.now();
  const commands = [mine, ...covered(session, ".")].map(([row, column], place) => {
    const at = place === 0 ? now - 60_000 : now + 60_000;
    return { type: "click", action: "open", row, column, client: "p1", ref: place + 1, at };
  });
  const { id: gameId } = session.address();
  const board = Array(16).fill("0".repeat(16));
  follower.send({ type: "progress", gameId, version: 99, frozenMs: 0, board });
  await script.reportToGame(session.address(), { playerId: "p", now, commands });
  expect(await stored(session)).toMatchObject({ status: "playing", version: 2 });
  await until(() => playerAt(0)).toMatchObject({ hits: 1, opened: 0, timeMs: null });
});

test("a co-op round opens cells in the page, and whoever joins again can move", async () => {
  const { party, players, playerAt } = await start({ mode: "coop" });
  const [ann, bo] = players;
  click(bo.session, covered(bo.session, ".")[0]);
  expect(bo.session.game.value.version).toBe(2);
  await until(() => ann.session.game.value.version).toBe(2);
  await script.removePlayer(party, 2);
  bo.session.close();
  const again = await sit(
    party,
    (await script.joinParty({ id: party.id }, "Bo")).value,
    bo.browser,
  );
  win(again.session);
  await until(() => playerAt(1)).toMatchObject({ player: 3, gained: 3 });
  await until(() => ann.session.game.value.status).toBe("won");
  await until(() => gamesOf(again.tab)).toMatchObject([{ status: "won", part: "shared" }]);
});

test("leaving a race round gives no fresh board, and the podium keeps a winner who left", async () => {
  const { party, players, read, playerAt } = await start();
  const [ann, bo] = players;
  lose(bo.session);
  await script.removePlayer({ id: party.id, key: bo.key }, 2);
  const { key } = (await script.joinParty({ id: party.id }, "Bo")).value;
  expect(await playerAt(1)).toMatchObject({ player: 3, inRound: false });
  expect((await script.dealRound({ id: party.id, key })).refusal.code).toBe("wrong_key");
  win(ann.session);
  await until(async () => (await read()).status).toBe("over");
  await script.removePlayer({ id: party.id, key: ann.key }, 1);
  expect((await read()).final).toEqual([
    { player: 1, name: "Ann", points: 1, rank: 1 },
    { player: 3, name: "Bo", points: 0, rank: 2 },
  ]);
});
