import { expect, test, vi } from "vitest";
import { deleteGame } from "../../site/sync/outbox";
import * as rig from "./rig";

const {
  begin,
  click,
  covered,
  gamesOf,
  lose,
  newBrowser,
  open,
  script,
  stored,
  until,
  upload,
  win,
} = rig;
const HOUR = 3_600_000;

async function started() {
  const browser = newBrowser();
  const tab = await browser.load();
  return { browser, tab, session: await upload(begin(tab)) };
}

function fillStorage(isFull = () => true) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...values) {
    if (isFull()) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, values);
  });
}

test("a game gets its address only once a reload would find its key", async () => {
  const tab = await newBrowser().load();
  const session = begin(tab);
  expect(session.sync.value).toMatchObject({ hasBegun: true, hasAddress: false });
  await until(() => session.sync.value.hasAddress).toBe(true);
  expect(await tab.games.load(session.address().id)).toMatchObject({ key: session.address().key });
});

test("a lone win is one fact, a best time even offline, and is then reviewed", async () => {
  const { browser, tab, session } = await started();
  browser.cut();
  win(session);
  await until(() => session.isBestTime.value).toBe(true);
  await until(() => gamesOf(tab)).toMatchObject([{ status: "won", part: "alone", noFlags: true }]);
});

test.each([
  ["back", -HOUR],
  ["forward", HOUR],
])("setting the clock %s in mid-game changes no time, here or in the room", async (_way, setMs) => {
  const { browser, session } = await started();
  browser.skippedMs = 30_000;
  browser.setMs = setMs;
  win(session);
  const { elapsedMs } = session.game.value;
  expect([elapsedMs >= 30_000, elapsedMs < HOUR / 2]).toEqual([true, true]);
  await until(() => stored(session)).toMatchObject({ status: "won", elapsedMs });
});

test("nor does setting it back between two visits", async () => {
  const { browser, session } = await started();
  browser.skippedMs = 30_000;
  session.close();
  await until(() => stored(session)).toMatchObject({ paused: true });
  browser.setMs = -HOUR;
  const again = await open(await browser.load(), session.address());
  again.setPaused(false);
  browser.skippedMs += 30_000;
  win(again);
  await until(async () => Math.floor((await stored(again)).elapsedMs / 60_000)).toBe(1);
});

test("an offline pause keeps the outage out of the time", async () => {
  const { browser, session } = await started();
  browser.cut();
  session.setPaused(true);
  browser.skippedMs = HOUR;
  session.setPaused(false);
  lose(session);
  browser.mend();
  await until(() => stored(session)).toMatchObject({ status: "lost" });
  expect((await stored(session)).elapsedMs).toBeLessThan(HOUR / 2);
});

test("a crashed tab's clock stops at its last click, and a living one's runs on", async () => {
  const { browser, tab, session } = await started();
  browser.skippedMs = 30_000;
  click(session, covered(session, "*")[0], "flag");
  const { elapsedMs } = session.game.value;
  const second = await browser.load();
  expect((await open(second, session.address())).game.value.paused).toBe(false);
  tab.crash();
  second.crash();
  browser.skippedMs = HOUR;
  const { value } = (await open(await browser.load(), session.address())).game;
  expect([value.paused, Math.round(Math.abs(value.elapsedMs - elapsedMs) / 10_000)]).toEqual([
    true,
    0,
  ]);
});

test("a game that was left offline goes up from the next page", async () => {
  const browser = newBrowser();
  const tab = await browser.load();
  browser.cut();
  const session = begin(tab);
  lose(session);
  await until(() => tab.games.errands()).toHaveLength(1);
  tab.crash();
  browser.mend();
  const next = await browser.load();
  await next.sendOutbox();
  expect((await stored(session)).board).toEqual(session.game.value.board);
  expect(await next.games.errands()).toEqual([]);
});

test("a game that expires under its open tab is uploaded again", async () => {
  const { browser, session } = await started();
  // An answer that arrived after the week had passed would promise another week.
  browser.cut();
  await script.deleteGame(session.address());
  browser.skippedMs = 8 * 24 * HOUR;
  browser.mend();
  await until(() => stored(session)).toMatchObject({ version: 1 });
  await until(() => session.connection.value).toBe("live");
  expect(session.sync.value.isGone).toBe(false);
});

test.each([
  ["under its open tab", () => {}],
  ["while the line is down", (browser) => browser.cut()],
])("one that is deleted %s never is, and plays on in the page", async (_when, before) => {
  const { browser, tab, session } = await started();
  before(browser);
  await script.deleteGame(session.address());
  browser.mend();
  await until(() => session.sync.value.isGone).toBe(true);
  win(session);
  await until(() => gamesOf(tab)).toMatchObject([{ status: "won" }]);
  await (await browser.load()).sendOutbox();
  expect([await stored(session), await tab.games.errands()]).toEqual([undefined, []]);
});

test("a game that is deleted offline goes from the server later, and from the other tab at once", async () => {
  const { browser, tab, session } = await started();
  browser.cut();
  await deleteGame(await browser.load(), session.address().id);
  await until(() => session.sync.value.isDeleted).toBe(true);
  lose(session);
  browser.mend();
  await until(() => stored(session)).toBeUndefined();
  expect([gamesOf(tab), await tab.games.ids()]).toEqual([[], []]);
});

test("full storage makes room from a finished game that the server has, whose key it keeps", async () => {
  const { browser, tab: closed, session: finished } = await started();
  lose(finished);
  await until(() => finished.sync.value.isBehind).toBe(false);
  await until(() => gamesOf(closed)[0].noFlags).toBe(true);
  browser.cut();
  finished.close();
  await finished.ask((game) => game.save());
  // A page that has closed saves nothing more.
  vi.spyOn(closed.games, "save").mockResolvedValue(true);
  const tab = await browser.load();
  const removals = vi.spyOn(tab.games, "remove");
  fillStorage(() => removals.mock.calls.length === 0);
  const session = begin(tab);
  await until(() => tab.games.ids()).toEqual([session.address().id]);
  await until(() => session.sync.value.isSaved).toBe(true);
  browser.mend();
  const again = await open(tab, { id: finished.address().id });
  expect([again.canPlay(), again.game.value.status]).toEqual([true, "lost"]);
  expect(gamesOf(tab)[0]).toMatchObject({ status: "lost", part: "alone" });
});

test("where nothing helps the page knows it, and saves all once it can", async () => {
  const { browser, tab, session } = await started();
  browser.cut();
  const full = fillStorage();
  const [first, second] = covered(session, "*");
  click(session, first, "flag");
  await until(() => session.sync.value.isSaved).toBe(false);
  full.mockRestore();
  click(session, second, "flag");
  await until(() => session.sync.value.isSaved).toBe(true);
  expect((await tab.games.load(session.address().id)).commands).toHaveLength(3);
});
