import { expect, test } from "vitest";
import { livePathOf } from "../../core/client/client";
import { openMistakes } from "../../core/player/learning";
import { Follower } from "../../site/sync/follower";
import { deleteGame } from "../../site/sync/outbox";
import * as rig from "./rig";

const {
  begin,
  click,
  covered,
  draft,
  gamesOf,
  invite,
  lose,
  newBrowser,
  open,
  script,
  stored,
  until,
  win,
} = rig;

async function pair(start = begin) {
  const browser = newBrowser();
  const tab = await browser.load();
  const session = start(tab);
  return { browser, tab, session, friend: await invite(session) };
}

test("whoever opens a finished game's link has not played it", async () => {
  const tab = await newBrowser().load();
  const session = begin(tab);
  win(session);
  const friend = await invite(session);
  expect([friend.session.game.value.status, gamesOf(friend.tab)]).toEqual(["won", []]);
  expect(gamesOf(tab)).toMatchObject([{ status: "won", part: "alone" }]);
});

test("a teammate's blunder is their mistake alone", async () => {
  const recipe = {
    layout: ["..*..*"],
    settings: { height: 1, width: 6, mines: 2, firstOpen: "unprotected" },
  };
  const { tab, session, friend } = await pair((tab) => draft(tab, recipe));
  click(session, [0, 0]);
  await until(() => friend.session.game.value.version).toBe(1);
  click(friend.session, [0, 2]);
  const reviewed = { status: "lost", part: "shared", noFlags: true };
  await until(() => gamesOf(friend.tab)).toMatchObject([{ ...reviewed, loss: "blunder" }]);
  await until(() => gamesOf(tab)).toMatchObject([{ ...reviewed, loss: undefined }]);
  const { id } = session.address();
  expect([tab, friend.tab].map(({ ledger }) => openMistakes(ledger.facts, id).length)).toEqual([
    0, 1,
  ]);
});

test("a win during a drop in which a friend played is no best time", async () => {
  const { browser, tab, session, friend } = await pair();
  browser.cut();
  click(friend.session, covered(session, "*")[0], "flag");
  await until(() => stored(session)).toMatchObject({ version: 2 });
  win(session);
  expect(session.isBestTime.value).toBe(false);
  browser.mend();
  await until(() => gamesOf(tab)).toMatchObject([{ status: "won", part: "shared" }]);
  expect([session.isBestTime.value, session.undone()]).toEqual([false, undefined]);
});

test("an offline win that a friend's mine came before is told of, and outlasts a reload", async () => {
  const { browser, tab, session, friend } = await pair();
  browser.cut();
  lose(friend.session);
  await until(() => stored(session)).toMatchObject({ status: "lost" });
  const cells = covered(session, ".").length;
  win(session);
  browser.mend();
  await until(() => session.undone()).toMatchObject({ reason: "ended", version: 1, cells });
  await until(() => gamesOf(tab)).toMatchObject([{ status: "lost", part: "shared" }]);
  session.close();
  const again = await open(await browser.load(), session.address());
  expect(again.undone()).toEqual(session.undone());
});

test("so is an open that a friend's flag was in the way of", async () => {
  const { browser, session, friend } = await pair();
  browser.cut();
  const [cell] = covered(session, ".");
  click(friend.session, cell, "flag");
  await until(() => stored(session)).toMatchObject({ version: 2 });
  click(session, cell);
  browser.mend();
  await until(() => session.undone()).toMatchObject({ reason: "flags" });
});

test("and a board that another first click has replaced", async () => {
  const { browser, session, friend } = await pair(draft);
  browser.cut();
  click(friend.session, [0, 0]);
  await until(() => stored(session)).toMatchObject({ version: 1 });
  click(session, [8, 8]);
  const mines = covered(session, "*");
  browser.mend();
  await until(() => session.undone()).toMatchObject({ reason: "otherMines", version: 0 });
  const { layout, clicks } = session.undone();
  expect(mines.map(([row, column]) => layout[row][column]).join("")).toBe("*".repeat(40));
  expect(clicks).toMatchObject([{ action: "open", row: 8, column: 8 }]);
});

test("a friend's game ends when its maker deletes it", async () => {
  const { tab, session, friend } = await pair();
  click(friend.session, covered(session, "*")[0], "flag");
  await deleteGame(tab, session.address().id);
  await until(() => gamesOf(friend.tab)).toMatchObject([{ status: "expired" }]);
  expect(friend.session.sync.value).toMatchObject({ isGone: true, needsNoRoom: false });
});

test("a refusal of another socket message drops no waiting move", async () => {
  const tab = await newBrowser().load();
  const sockets = [];
  const { openSocket } = tab.platform;
  tab.platform.openSocket = (path) => sockets[sockets.push(openSocket(path)) - 1];
  const session = await rig.upload(begin(tab));
  click(session, covered(session, "*")[0], "flag");
  sockets[0].send(JSON.stringify({ type: "pointer", cell: "nowhere" }));
  await until(() => session.sync.value.isBehind).toBe(false);
  expect([(await stored(session)).minesLeft, session.problem.value]).toEqual([39, null]);
});

test.each([
  ["by its socket", false],
  ["by polling", true],
])("a room that is deleted is found gone %s", async (_way, blocksSockets) => {
  const tab = await Object.assign(newBrowser(), { blocksSockets }).load();
  const race = (await script.createRace({})).value;
  const follower = new Follower(tab, livePathOf("races", race.id), {
    onMessage() {},
    poll: () => tab.network.api.readRace({ id: race.id }),
  });
  await until(() => follower.connection.value).toBe(blocksSockets ? "polling" : "live");
  await script.deleteRace(race);
  await until(() => follower.connection.value).toBe("gone");
});
