import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { livePathOf } from "../../core/client/client";
import { drawKey } from "../../core/random/tokens";
import { secureRandom } from "../../site/random";
import { giveUp, takeDeal } from "../../site/sync/dealt-game";
import { Follower } from "../../site/sync/follower";
import * as rig from "./rig";

const { click, covered, gamesOf, lose, newBrowser, open, script, show, stored, until, win } = rig;

async function enter(request = {}) {
  const race = (await script.createRace({ level: "intermediate", ...request })).value;
  const browser = newBrowser();
  const tab = await browser.load();
  const dealt = await tab.network.api.dealEntry(race, { name: "Ann" }, drawKey(secureRandom));
  const session = show(await takeDeal(tab, dealt.value, dealt.value.key));
  await until(() => session.connection.value).toBe("live");
  return { race, browser, tab, session };
}

const standingOf = async (race) => (await script.readRace({ id: race.id })).value.standings[0];

test("an entry plays on through a cut line and a reload, and is timed to its arrival", async () => {
  const { race, browser, tab, session } = await enter();
  browser.cut();
  click(session, covered(session, ".")[0]);
  expect(session.game.value.version).toBe(2);
  session.close();
  const reloaded = await browser.load();
  const again = await open(reloaded, session.address());
  expect(again.game.value.version).toBe(2);
  win(again);
  const { status, elapsedMs: shownMs } = again.game.value;
  expect(status).toBe("won");
  tab.crash();
  await sleep(400);
  browser.mend();
  await until(() => standingOf(race)).toMatchObject({ status: "won", rank: 1 });
  const { elapsedMs } = await standingOf(race);
  expect(elapsedMs).toBeGreaterThanOrEqual(shownMs + 390);
  await until(() => again.game.value.elapsedMs).toBe(elapsedMs);
  await until(() => gamesOf(reloaded)).toMatchObject([
    { kind: "race", part: "alone", status: "won", elapsedMs, noFlags: true },
  ]);
});

test("a board that may need a guess, and an entry through the API, stay with the room", async () => {
  const { session } = await enter({ noGuess: false });
  expect([session.state(), session.game.value.minesInPage]).toEqual([null, false]);
  const race = (await script.createRace({ level: "beginner" })).value;
  const entry = (await script.enterRace(race, { name: "Bot" })).value;
  expect((await open(await newBrowser().load(), entry)).state()).toBeNull();
});

test("a lost entry shows no mine, to its player or to anybody else", async () => {
  const { race, session } = await enter();
  lose(session);
  await until(() => standingOf(race)).toMatchObject({ status: "lost" });
  expect(session.game.value.board.join("")).not.toContain("*");
  expect((await script.readGame({ id: session.address().id })).refusal.code).toBe("missing_key");
});

test("an entry cannot give itself lives", async () => {
  const { session } = await enter();
  const command = { type: "lives", lives: 3, client: "p1", ref: 1, at: Date.now() };
  const report = { playerId: "p", now: Date.now(), commands: [command] };
  expect((await script.reportToGame(session.address(), report)).refusal.code).toBe(
    "invalid_request",
  );
});

test("a win that arrives after the close is history, and changes no standing", async () => {
  const { race, browser, tab, session } = await enter();
  browser.cut();
  win(session);
  await sleep(20);
  await script.closeRace(race);
  browser.mend();
  await until(async () => (await stored(session)).status).toBe("won");
  await until(() => gamesOf(tab)).toMatchObject([{ status: "won", noFlags: true }]);
  expect(await standingOf(race)).toMatchObject({ status: "expired", rank: null });
});

test("the close ends an entry in its page, and the moves that were held back are kept", async () => {
  const { race, session } = await enter();
  click(session, covered(session, ".")[0]);
  await sleep(20);
  await script.closeRace(race);
  await until(() => session.game.value.status).toBe("expired");
  await until(() => stored(session)).toMatchObject({ status: "expired", version: 2 });
});

test("giving up keeps the moves that were held back", async () => {
  const { session } = await enter();
  click(session, covered(session, ".")[0]);
  await session.ask(giveUp);
  expect(session.game.value).toMatchObject({ status: "expired", version: 2, score: null });
});

test("watchers are not sent a first page that they have", async () => {
  const race = (await script.createRace({ level: "beginner" })).value;
  const enterSome = (count) =>
    Promise.all(Array.from({ length: count }, () => script.enterRace(race, { name: "Bot" })));
  await enterSome(101);
  const heard = [];
  const follower = new Follower(await newBrowser().load(), livePathOf("races", race.id), {
    onMessage: (message) => heard.push(message),
    poll: () => script.readRace(race),
  });
  await until(() => heard.length).toBe(1);
  await enterSome(10);
  await until(() => heard.at(-1)).toEqual({ type: "later", entries: 111, practiceEntries: 0 });
  follower.close();
  expect(heard.filter(({ type }) => type === "race")).toHaveLength(1);
});

test("a watcher who has said nothing learns of a deletion at once", async () => {
  const race = (await script.createRace({ level: "beginner" })).value;
  const follower = new Follower(await newBrowser().load(), livePathOf("races", race.id), {
    onMessage() {},
    poll: () => script.readRace(race),
  });
  await until(() => follower.connection.value).toBe("live");
  await script.deleteRace(race);
  await expect.poll(() => follower.connection.value, { timeout: 5000 }).toBe("gone");
});
