import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { allOf } from "../../core/player/facts";
import { followChoices } from "../../site/store/choices";
import { game, won } from "../player/facts";
import { FakeBrowser } from "../support/browser";

afterEach(() => vi.restoreAllMocks());

test("no number of games pushes out a key", async () => {
  const browser = new FakeBrowser();
  const { ledger } = await browser.load();
  await ledger.keepKey("party", "seat");
  await ledger.add(Array.from({ length: 1500 }, (_, id) => game(`g${id}`, "won", { key: "k" })));
  expect((await browser.load()).ledger.keyTo("party")).toBe("seat");
});

test("tabs hear each other, and neither overwrites the other", async () => {
  const browser = new FakeBrowser();
  const tabs = [await browser.load(), await browser.load()];
  await Promise.all(tabs.map(({ ledger }, place) => ledger.add([won(`a${place}`, 5)])));
  for (const { ledger } of [...tabs, await browser.load()])
    await expect.poll(() => allOf(ledger.facts, "played").length).toBe(2);
});

test("a key that is given up stays so, although the clock was set back", async () => {
  const browser = new FakeBrowser();
  const { ledger } = await browser.load();
  await ledger.keepKey("party", "seat");
  browser.setMs = -3_600_000;
  await ledger.keepKey("party", null);
  expect((await browser.load()).ledger.keyTo("party")).toBeUndefined();
});

test("a connection that has died is opened again", async () => {
  const browser = new FakeBrowser();
  const { ledger } = await browser.load();
  vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementationOnce(function () {
    this.close();
    throw new DOMException("The connection is closing.", "InvalidStateError");
  });
  expect(await ledger.keepKey("party", "seat")).toBe(true);
  expect((await browser.load()).ledger.keyTo("party")).toBe("seat");
});

test("what storage refused goes in with the next write", async () => {
  const browser = new FakeBrowser();
  const { ledger } = await browser.load();
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  expect([await ledger.keepKey("party", "seat"), ledger.keyTo("party")]).toEqual([false, "seat"]);
  put.mockRestore();
  await ledger.add([won("a", 5)]);
  expect((await browser.load()).ledger.keyTo("party")).toBe("seat");
});

test("of two browsers' settings, each one's latest choice wins", async () => {
  async function settingsOf(browser) {
    const { ledger } = await browser.load();
    const cache = signal({ theme: "auto", name: "", chosenAt: {} });
    const change = (values) => (cache.value = { ...cache.peek(), ...values });
    followChoices(ledger, { read: () => cache.value, change }, { theme: "auto", name: "" });
    return { ledger, cache, change };
  }
  const later = Object.assign(new FakeBrowser(), { setMs: 1000 });
  const [one, other] = [await settingsOf(new FakeBrowser()), await settingsOf(later)];
  one.change({ theme: "dark", name: "Ada" });
  other.change({ theme: "light" });
  await one.ledger.add(other.ledger.facts.values());
  await other.ledger.add(one.ledger.facts.values());
  for (const { cache } of [one, other])
    expect(cache.value).toMatchObject({ theme: "light", name: "Ada" });
});
