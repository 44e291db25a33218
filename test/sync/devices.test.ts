import fc from "fast-check";
import { expect, test } from "vitest";
import { holdsBestTime } from "../../core/player/records";
import { writeBackup } from "../../site/store/backup";
import {
  cutOff,
  forgetMe,
  keepOnlyHere,
  keepOnServer,
  removeFromDevice,
} from "../../site/sync/ledger/devices";
import { deleteGame } from "../../site/sync/outbox";
import { game, won } from "../player/facts";
import { link, pageOf, synced } from "../support/devices";
import * as rig from "./rig";

const { begin, click, covered, gamesOf, newBrowser, open, script, stored, until, upload, win } =
  rig;
const idsOf = ({ tab }) => gamesOf(tab).map(({ id }) => id);
const nextPage = async ({ browser }) => synced(await pageOf(browser));

async function playerOf(id, browser = newBrowser()) {
  const page = await pageOf(browser);
  await page.ledger.add([won(id, 5)]);
  return synced(page);
}

async function twoDevices() {
  const phone = await playerOf("a");
  return [phone, await link(phone, newBrowser())];
}

test("nothing is kept on the server before the first finished game", async () => {
  const page = await pageOf(newBrowser());
  await page.ledger.add([game("a", "playing")]);
  await synced(page);
  expect([page.browser.requests, page.browser.cookie]).toEqual([[], ""]);
});

test("a wiped browser that has played meanwhile adopts its cookie, and merges", async () => {
  const { browser, link } = await playerOf("a");
  browser.wipeAllButCookies();
  const page = await playerOf("b", browser);
  expect([idsOf(page), page.link.value.key]).toEqual([["a", "b"], link.value.key]);
  browser.wipeAllButCookies();
  expect(idsOf(await nextPage(page))).toEqual(["a", "b"]);
});

test("no backup holds the device's key", async () => {
  const { tab, link } = await playerOf("a");
  const lines = (await writeBackup(tab)).stream().pipeThrough(new DecompressionStream("gzip"));
  const text = await new Response(lines).text();
  expect([text.includes('"id":"a"'), text.includes(link.value.key)]).toEqual([true, false]);
});

test.each([
  [true, ["a", "b"]],
  [false, ["a"]],
])(
  "a device that brings its own games (%s) ends with %j, as does the other",
  async (brings, ids) => {
    const [phone, { browser }] = [await playerOf("a"), await playerOf("b")];
    const laptop = await link(phone, browser, brings);
    expect([idsOf(laptop), idsOf(await synced(phone))]).toEqual([ids, ids]);
    browser.wipeAllButCookies();
    expect(idsOf(await nextPage(laptop))).toEqual(ids);
  },
);

test.each([
  ["that the ledger keeps", (session) => session.setPaused(true)],
  ["whose room alone has it", () => {}],
])(
  "a game %s is finished on the other device, as one player's and for a record",
  async (_name, leave) => {
    const [phone, laptop] = await twoDevices();
    const first = await upload(begin(phone.tab));
    const { id } = first.address();
    leave(first);
    await first.ask((game) => game.save());
    await synced(phone);
    await laptop.lookFor(id);
    const session = await open(laptop.tab, { id });
    session.setPaused(false);
    win(session);
    await until(() => stored(session)).toMatchObject({ status: "won" });
    await synced(laptop);
    await synced(phone);
    expect(holdsBestTime(phone.ledger.facts, gamesOf(phone.tab).at(-1))).toBe(true);
    expect(session.state().movers).toHaveLength(1);
  },
);

test("a game that is looked at on one device, before the other's win has come, stays that win", async () => {
  const [phone, laptop] = await twoDevices();
  const session = await upload(begin(phone.tab));
  await synced(phone);
  await synced(laptop);
  win(session);
  await until(() => stored(session)).toMatchObject({ status: "won" });
  await open(laptop.tab, { id: session.address().id });
  await until(() => gamesOf(laptop.tab).at(-1)).toMatchObject({ status: "won", part: "alone" });
});

test("a record's replay outlasts its room and its browser, and goes when it is deleted", async () => {
  const page = await pageOf(newBrowser());
  const session = await upload(begin(page.tab));
  click(session, covered(session, "*")[0], "flag");
  win(session);
  await until(() => page.tab.games.errands()).toEqual([]);
  await synced(page);
  session.close();
  await script.deleteGame(session.address());
  page.browser.wipeAllButCookies();
  const later = await pageOf(page.browser);
  const { id } = session.address();
  await later.lookFor(id);
  expect((await open(later.tab, { id })).game.value.board).toEqual(session.game.value.board);
  await deleteGame(later.tab, id);
  expect((await synced(later)).link.value.games).toEqual({});
});

test.each([
  ["kept on one device only", keepOnlyHere, "deleted", ["a"]],
  ["forgotten", forgetMe, "deleted", []],
  ["closed to a device", (page) => cutOff(page, 2), "cutOff", ["a"]],
])(
  "once a ledger is %s, the other device uploads nothing unasked",
  async (_name, act, why, own) => {
    const [phone, laptop] = await twoDevices();
    expect((await act(phone)).ok).toBe(true);
    await laptop.ledger.add([won("b", 5)]);
    await synced(laptop);
    laptop.browser.requests = [];
    const later = await nextPage(laptop);
    expect([later.link.value, idsOf(later)]).toEqual([{ is: "local", why }, ["a", "b"]]);
    expect([laptop.browser.requests, idsOf(await nextPage(phone))]).toEqual([[], own]);
    await keepOnServer(later);
    laptop.browser.wipeAllButCookies();
    expect(idsOf(await nextPage(laptop))).toEqual(["a", "b"]);
  },
);

test("removal from a device first sends what it has, and leaves nothing there", async () => {
  const [phone, laptop] = await twoDevices();
  await laptop.ledger.add([won("b", 5)]);
  laptop.browser.cut();
  expect([(await removeFromDevice(laptop)).ok, idsOf(await pageOf(laptop.browser))]).toEqual([
    false,
    ["a", "b"],
  ]);
  laptop.browser.mend();
  await removeFromDevice(laptop);
  await laptop.ledger.add([won("late", 5)]);
  expect([idsOf(await nextPage(laptop)), idsOf(await synced(phone))]).toEqual([[], ["a", "b"]]);
  expect(phone.answer.value.devices).toHaveLength(1);
});

test.each([
  ["all of it", ({ link }) => ({ ...link.value, id: "LostLostLostLost1" })],
  ["its latest facts", ({ link }) => link.value],
])("where the server has lost %s, the browser uploads that again", async (_name, linkAfterLoss) => {
  const page = await playerOf("a");
  await page.ledger.add([won("b", 5)], "server");
  await page.store.change(page.link.value, linkAfterLoss(page));
  await nextPage(page);
  page.browser.wipeAllButCookies();
  expect(idsOf(await nextPage(page))).toEqual(["a", "b"]);
});

test("a long history goes up and comes down in batches", async () => {
  const page = await pageOf(newBrowser());
  await page.ledger.add(Array.from({ length: 5000 }, (_, id) => won(`game${id}`, id + 1)));
  await synced(page);
  page.browser.wipeAllButCookies();
  expect((await nextPage(page)).ledger.facts).toEqual(page.ledger.facts);
});

const LINES = {
  sound: (send) => send(),
  cut: () => Promise.reject(new Error("cut")),
  losesAnswers: (send) => send().then(() => Promise.reject(new Error("lost"))),
  repeats: (send) => send().then(send),
};

test("three devices with cuts, lost answers, repeats and reloads end on one ledger", async () => {
  const id = fc.constantFrom("a", "b", "c", "d", "e");
  const fact = fc.oneof(
    fc
      .tuple(id, fc.constantFrom("playing", "won", "lost"), fc.nat(9))
      .map(([id, status, at]) => game(id, status, { at })),
    fc.record({ type: fc.constant("removed"), id, at: fc.nat(9) }),
    fc.record({
      type: fc.constant("chose"),
      id: fc.constant("chose/name"),
      at: fc.nat(9),
      value: id,
    }),
  );
  const step = fc.record({
    device: fc.nat(2),
    fact,
    line: fc.constantFrom(...Object.keys(LINES)),
    reloads: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 20 }), async (steps) => {
      const pages = await twoDevices();
      pages.push(await link(pages[1], newBrowser()));
      const expected = (await newBrowser().load()).ledger;
      await expected.add([won("a", 5), ...steps.map(({ fact }) => fact)]);
      for (const { device, fact, line, reloads } of steps) {
        await pages[device].ledger.add([fact]);
        pages[device].browser.line = LINES[line];
        if (reloads) pages[device] = await pageOf(pages[device].browser);
        await pages[device].run();
      }
      for (const page of [...pages, ...pages]) {
        page.browser.line = LINES.sound;
        await synced(page);
      }
      for (const { ledger } of pages) expect(ledger.facts).toEqual(expected.facts);
    }),
    { seed: 23, numRuns: 8 },
  );
});
